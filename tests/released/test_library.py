"""Programs that were written for the released `gridmill.__all__` keep working.

These tests pass on 0.1.0 itself. Add to them, and change none.
"""

import dataclasses
import json
import pickle
from collections.abc import Iterator

import pytest

import gridmill
from gridmill import Board, Grade, Report, Step

PATHS = Board("numberlink", [[1, None, 1], [2, None, 2]])
PATHS_SOLUTION = (((0, 0), (0, 1), (0, 2)), ((1, 0), (1, 1), (1, 2)))
LOOP = Board("slitherlink", [[3, 3]])
LOOP_ID = "e010c779f77047b39c02c579"
# One way to fill it, and others that leave cells empty.
DETOUR = Board("numberlink", [[1, None], [1, None]])
PUZZLE_ATTRIBUTES = "id kind width height rows solution rule style rung difficulty score"


def as_json(value):
    return json.loads(json.dumps(value))


def test_the_names():
    types = "Board Grade Puzzle Report Step GridmillError InputError ShortfallError"
    for name in f"{types} check explain generate grade".split():
        assert name in gridmill.__all__
        assert callable(getattr(gridmill, name))
    assert issubclass(gridmill.InputError, ValueError)
    assert issubclass(gridmill.InputError, gridmill.GridmillError)
    assert issubclass(gridmill.ShortfallError, gridmill.GridmillError)


def test_a_board():
    assert (PATHS.kind, PATHS.width, PATHS.height) == ("numberlink", 3, 2)
    assert PATHS.rows == ((1, None, 1), (2, None, 2))
    assert {PATHS, Board(kind="numberlink", rows=PATHS.rows), LOOP} == {PATHS, LOOP}
    assert dataclasses.replace(PATHS, rows=DETOUR.rows) == DETOUR
    with pytest.raises(AttributeError):
        PATHS.rows = DETOUR.rows


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("numberlink", {}),
        ("numberlink", {"pairs": "4-6", "min_length": 4, "style": "classic", "rule": "fill"}),
        ("numberlink", {"pairs": 6, "difficulty": "easy", "cap": 1000}),
        ("slitherlink", {"symmetric": True, "min_clues": 0.5, "difficulty": "medium"}),
        ("slitherlink", {"rule": "both", "style": "pure"}),
    ],
)
def test_generated_puzzles(kind, options):
    puzzles = gridmill.generate(kind, 6, 5, count=2, seed=7, **options)
    assert isinstance(puzzles, Iterator)
    first, second = puzzles
    named = gridmill.generate(kind=kind, width=6, height=5, count=2, seed=7, **options)
    assert {first, second} == set(named) != {first}
    assert isinstance(first, gridmill.Puzzle)
    assert pickle.loads(pickle.dumps(first)) == first
    assert (first.kind, first.width, first.height) == (kind, 6, 5)
    assert (first.rule, first.style) == (options.get("rule", "both"), options.get("style", "pure"))
    assert first.board == Board(kind, first.rows)

    record = as_json(first.record())
    assert record["format"] == 1
    for name in PUZZLE_ATTRIBUTES.split():
        assert record[name] == as_json(getattr(first, name))
    engine, grades, seed, index = first.origin
    assert record["origin"] == {"engine": engine, "grades": grades, "seed": 7, "index": index}
    assert (first.origin.engine, first.origin.grades, first.origin.seed) == (engine, grades, seed)
    assert first.origin.index < second.origin.index

    report = gridmill.check(first.board, rule=first.rule, style=first.style)
    assert (report.id, report.solutions) == (first.id, (first.solution,))
    assert report.grade == Grade(first.style, first.rung, first.difficulty, first.score)


def test_a_report():
    report = gridmill.check(board=PATHS, rule="both", style="classic", cap=10)
    grade = gridmill.grade(board=PATHS, rule="both", style="classic", cap=10)
    assert (grade.style, grade.difficulty) == ("classic", "easy")
    assert grade == Grade(style="classic", rung=grade.rung, difficulty="easy", score=grade.score)
    fields = {
        "board": PATHS,
        "id": "e9e2f55d9681d7f119ed8b28",
        "rule": "both",
        "verdict": "unique",
        "branches": 0,
        "solutions": (PATHS_SOLUTION,),
        "reason": report.reason,
        "grade": grade,
    }
    assert {name: getattr(report, name) for name in fields} == fields
    assert report == Report(**fields) == Report(*fields.values())
    assert pickle.loads(pickle.dumps(report)) == report
    record = {
        **{name: fields[name] for name in ("id", "rule", "verdict", "branches", "reason")},
        **{"format": 1, "kind": "numberlink", "width": 3, "height": 2, "rows": PATHS.rows},
        **{"solution": PATHS_SOLUTION, **dataclasses.asdict(grade)},
    }
    assert as_json(report.record()).items() >= as_json(record).items()


def test_rules_and_verdicts():
    assert gridmill.check(DETOUR).rule == "fill"
    assert gridmill.check(DETOUR).verdict == "unique"
    assert gridmill.grade(PATHS).style == "pure"
    several = gridmill.check(DETOUR, rule="free")
    assert (several.verdict, len(several.solutions), several.grade) == ("multiple", 2, None)
    assert as_json(several.record()["second_solution"]) == as_json(several.solutions[1])
    crossed = gridmill.check(Board("numberlink", [[1, 2], [2, 1]]))
    assert (crossed.verdict, crossed.solutions, crossed.record()["solution"]) == ("none", (), None)
    assert gridmill.check(Board("slitherlink", [[None] * 4] * 4), cap=0).verdict == "capped"


@pytest.mark.parametrize("rule", [None, "fill", "free", "both"])
@pytest.mark.parametrize("style", [None, "pure", "classic"])
def test_a_slitherlink_takes_any_rule_and_style(rule, style):
    report = gridmill.check(LOOP, rule=rule, style=style)
    assert (report.id, report.verdict, report.rule) == (LOOP_ID, "unique", rule or "both")
    assert report.record()["rule"] == report.rule
    [ring] = report.solutions[0]
    assert (len(ring), ring[0]) == (7, ring[-1])
    assert report.grade == gridmill.grade(LOOP, rule=rule, style=style) == gridmill.grade(LOOP)
    assert report.grade.style == "pure"
    assert gridmill.explain(LOOP, style=style) == gridmill.explain(LOOP)


@pytest.mark.parametrize(("board", "segments"), [(PATHS, 4), (LOOP, 6)])
def test_steps(board, segments):
    steps = gridmill.explain(board=board, style="pure")
    assert isinstance(steps, list)
    assert steps == gridmill.explain(board)
    assert len({segment for step in steps for segment in step.drawn}) == segments
    assert all(isinstance(step, Step) and step.rung and step.reason for step in steps)
    fields = {"rung": "r", "reason": "why", "drawn": (), "crossed": (), "cells": ((0, 0),)}
    assert Step(**fields) == Step(*fields.values())
    assert dataclasses.asdict(Step(**fields)).items() >= fields.items()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Board("sudoku", [[1]]),
        lambda: Board("numberlink", [[1, None]]),
        lambda: Board("slitherlink", [[5]]),
        lambda: gridmill.check(PATHS, rule="any"),
        lambda: gridmill.check(LOOP, rule="any"),
        lambda: gridmill.grade(LOOP, style="any"),
        lambda: gridmill.explain(LOOP, style="any"),
        lambda: gridmill.check(PATHS, cap=-1),
        # These raise at the call, not at the first puzzle.
        lambda: gridmill.generate("numberlink", 65, 5, count=1, seed=1),
        lambda: gridmill.generate("numberlink", 5, 5, count=1, seed=-1),
        lambda: gridmill.generate("numberlink", 5, 5, count=1, seed=1, min_clues=0.5),
        lambda: gridmill.generate("slitherlink", 5, 5, count=1, seed=1, pairs=4),
        lambda: gridmill.generate("slitherlink", 5, 5, count=1, seed=1, style="classic"),
    ],
)
def test_bad_input(call):
    with pytest.raises(gridmill.InputError):
        call()


def test_shortfalls():
    with pytest.raises(gridmill.ShortfallError):
        gridmill.grade(DETOUR, rule="free")
    found = []
    with pytest.raises(gridmill.ShortfallError):
        found.extend(gridmill.generate("slitherlink", 2, 2, count=100, seed=1))
    assert found
