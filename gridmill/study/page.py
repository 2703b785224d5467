"""The study as one page, with a chart above each table."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from gridmill.study.figures import MeanShare, Median, Share, Table, shown
from gridmill.study.glossary import GLOSSARY


class Bar(NamedTuple):
    """Lengths run from 0 to 1 along the axis."""

    group: str
    label: str
    text: str
    length: float
    low: float
    # None if the interval has no upper end.
    high: float | None
    lower_bound: bool = False


class Chart(NamedTuple):
    caption: str
    bars: list[Bar]
    ticks: list[str]


def render(tables: Sequence[Table], summary: str) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    sections = [(table, _chart(table)) for table in tables]
    return environment.get_template("page.html").render(
        sections=sections, summary=summary, glossary=GLOSSARY, shown=shown
    )


def _chart(table: Table) -> Chart | None:
    if table.chart is None:
        return None
    key = table.chart[1]
    caption = table.headings.get(key, key.replace("_", " ")).capitalize()
    medians = [figure for row in table.rows if isinstance(figure := row[key], Median)]
    if not medians:
        return Chart(caption, list(_bars(table, 0)), [f"{tick}%" for tick in range(0, 101, 25)])
    decades = len(str(max(figure.high or figure.value for figure in medians)))
    ticks = ["0", *(f"{10**power:,}" for power in range(decades + 1))]
    return Chart(f"{caption}, on a logarithmic scale", list(_bars(table, decades)), ticks)


def _bars(table: Table, decades: int) -> Iterator[Bar]:
    def along(count: int) -> float:
        return (1 + math.log10(count)) / (1 + decades) if count else 0.0

    assert table.chart
    labels, key = table.chart
    for row in table.rows:
        *groups, label = (f"{row[name]}{' pairs' * (name == 'pairs')}" for name in labels)
        group, figure = ", ".join(groups), row[key]
        if isinstance(figure, Share | MeanShare):
            yield Bar(group, label, f"{figure.value:.1%}", figure.value, figure.low, figure.high)
        elif isinstance(figure, Median):
            high = None if figure.high is None else along(figure.high)
            text = str(figure).split()[0]
            yield Bar(
                group, label, text, along(figure.value), along(figure.low), high, figure.lower_bound
            )
