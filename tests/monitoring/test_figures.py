import pytest

from gridmill.model.errors import InputError
from gridmill.model.terms import OUTCOMES
from gridmill_config.settings import Price, load_price
from gridmill_monitoring import figures, panels


def test_the_funnel_loses_each_outcome_once():
    lost = [outcome for _, outcomes in panels.HURDLES for outcome in outcomes]
    assert sorted([*lost, "accepted"]) == sorted(OUTCOMES)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (figures.percent(0, 0), "–"),
        (figures.percent(0, 5), "0%"),
        (figures.percent(1, 10**6), "<0.1%"),
        (figures.percent(10**6 - 1, 10**6), ">99.9%"),
        (figures.span(0), "0 s"),
        (figures.span(1, 4000), "250 µs"),
        (figures.span(90), "90 s"),
        (figures.span(5400), "1.5 h"),
        (figures.brief(300_000), "300k"),
        (figures.counted(1, "batch"), "1 batch"),
        (figures.counted(2, "batch"), "2 batches"),
        (figures.change(90, 100), "Down 10%"),
        (figures.change(250, 100), "Up ×2.5"),
        (figures.change(0.12, 0.137, is_share=True), "Down 1.7 points"),
        (figures.change(0.01, 0, is_share=True), "Up 1 point"),
        (str(figures.change(0.00312, 0.00317, is_share=True)), "None"),
        (figures.rate(1 / 120), "30/h"),
        (figures.money(3600, Price(0.04, "$")), "$0.040"),
        (figures.money(10**8, Price(0.04, after=" EUR")), "1,111.11 EUR"),
        (figures.money(1, Price(0.04), in_cents=True), "<0.01"),
        (figures.moment(0), "Thu 1 Jan 1970, 00:00 UTC"),
        (figures.sentence("raise `<b>`"), "Raise <code>&lt;b&gt;</code>."),
    ],
)
def test_figures(written, expected):
    assert written.replace("\N{NO-BREAK SPACE}", " ") == expected


@pytest.mark.parametrize(
    ("typed", "price"),
    [
        ("0.04", Price(0.04)),
        ("$.04", Price(0.04, "$")),
        ("0,04 €", Price(0.04, after=" €")),
        ("EUR 2", Price(2, "EUR ")),
        ("", None),
    ],
)
def test_a_price_as_people_write_it(monkeypatch, typed, price):
    monkeypatch.setenv("GRIDMILL_CORE_HOUR_PRICE", typed)
    assert load_price() == price


@pytest.mark.parametrize("typed", ["free", "-1", "1e-3", "0.04/min", "1,000.5"])
def test_a_price_that_is_no_amount_is_refused(monkeypatch, typed):
    monkeypatch.setenv("GRIDMILL_CORE_HOUR_PRICE", typed)
    with pytest.raises(InputError, match=r"such as 0.04"):
        load_price()
