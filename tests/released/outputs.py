"""Seeded puzzles of both kinds in every output format, made in an empty bank."""

from tests.released.observing import copy_inputs, digest, export

SUFFIXES = ("jsonl", "json", "csv", "txt", "svg", "html", "pdf")
# The packs find enough in stock. If they did not, they would generate more, from a fresh seed.
WRITTEN = (
    "run sampler.toml --jobs 1",
    "pack book --file sampler-book.toml",
    "pack daily --file daily.toml",
)
DRAWN = (
    "run sampler.toml",
    "pack daily",
    "check boards.txt",
    "explain boards.txt --pictures",
)
# Rich reads these.
TERMINAL = ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE")


def bank_in_order(gridmill):
    """Packs take the oldest puzzles, and sections that run together are banked in any order."""
    parts = (gridmill.folder / "sampler.toml").read_text(encoding="utf-8").split("[[section]]")
    for count in range(2, len(parts)):
        so_far = "[[section]]".join(parts[:count])
        (gridmill.folder / "so-far.toml").write_text(so_far, encoding="utf-8")
        gridmill("run", "so-far.toml")


def digests(gridmill):
    """By format, and then by command line."""
    copy_inputs(gridmill)
    bank_in_order(gridmill)
    found = {name: {} for name in (*SUFFIXES, "terminal")}
    for line in WRITTEN:
        for suffix, value in export(gridmill, line, *SUFFIXES)["digests"].items():
            found[suffix][line] = value
    for name in TERMINAL:
        gridmill.env.pop(name, None)
    for line in DRAWN:
        drawing = gridmill(*line.split(), status=None, env={"PYTHONIOENCODING": "utf-8"}).stdout
        assert drawing, f"`{line}` drew nothing"
        found["terminal"][line] = digest(drawing.encode())
    return found
