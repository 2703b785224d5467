"""Finds the command, runs it, and turns errors into one line and a status."""

from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer

from gridmill.kinds import KINDS
from gridmill.model.errors import GridmillError, ShortfallError
from gridmill_cli.exit_status import ANSWER_IS_NO, BAD_INPUT, DONE, READER_GONE, UNREACHABLE
from gridmill_cli.render.console import complain, say
from gridmill_db.errors import ServiceError

# Each command is the function `command` (or a Typer group `command`) in commands/NAME.py.
# `--help` imports them all, so they import SQLAlchemy, Celery and the like inside their functions.
COMMANDS: tuple[str, ...] = (
    # Making puzzles
    "generate",
    "run",
    "submit",
    "status",
    "resume",
    "cancel",
    # Boards from files
    "check",
    "explain",
    "audit",
    "study",
    # Publishing
    "pack",
    "packs",
    # Running a service
    "worker",
    "beat",
    "serve",
    "capped",
    "migrate",
    "regrade",
)


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit status. An unexpected error is raised."""
    app = typer.main.get_command(_app(arguments))
    try:
        status = app.main(arguments or ["--help"], "gridmill", standalone_mode=False)
        # What is still buffered may fail to be written, and that must show in the status.
        print(end="", flush=True)
    except BrokenPipeError:
        return READER_GONE
    except typer.TyperException as error:
        # Typer passes on Pydantic's label for a value that is not among a flag's choices.
        message = error.format_message().replace("Value error, ", "")
        return _fail(" ".join(message.split()), BAD_INPUT)
    except ShortfallError as error:
        return _fail(str(error), ANSWER_IS_NO)
    except ServiceError as error:
        return _fail(str(error), UNREACHABLE)
    except GridmillError as error:
        return _fail(str(error), BAD_INPUT)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _fail(f"{place}{error.strerror or error}", BAD_INPUT)
    if not status:
        _note_repeated_flags(arguments, _repeatable_flags(app))
    return status if isinstance(status, int) else DONE


def _repeatable_flags(command: Any) -> set[str]:
    own = {flag for option in command.params if option.multiple for flag in option.opts}
    return own.union(*map(_repeatable_flags, getattr(command, "commands", {}).values()))


def _note_repeated_flags(arguments: Sequence[str], repeatable: set[str]) -> None:
    flags = Counter(word.partition("=")[0] for word in arguments if word.startswith("--"))
    for flag, times in flags.items():
        if times > 1 and flag not in repeatable:
            say(f"note: {flag} was given {times} times, and only the last counted", "yellow")


def _app(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    kinds = " and ".join(kind.title for kind in KINDS.values())
    about = f"Mass production of {kinds} puzzles, each proved unique and graded."
    app.callback(help=about)(_gridmill)
    # A command pays for no other command's imports.
    wanted = [name for name in COMMANDS if name in arguments[:1]] or COMMANDS
    for name in wanted:
        command = import_module(f"gridmill_cli.commands.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION

        print(f"gridmill {version('gridmill')} (engine {ENGINE_VERSION}, grades {GRADES_VERSION})")
        raise typer.Exit


def _gridmill(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Holds the options that come before a command."""


def _fail(message: str, status: int) -> int:
    complain(message)
    return status
