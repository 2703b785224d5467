"""The errors that Gridmill raises on purpose. Each message is one line, fit to show a user."""


class GridmillError(Exception):
    """The base of every error that Gridmill raises on purpose."""


class InputError(GridmillError, ValueError):
    """A board, file or recipe is malformed, or past a stated limit."""


class ShortfallError(GridmillError):
    """A request was valid, but could not be met."""
