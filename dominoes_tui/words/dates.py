"""Dates in words. A voice may take `2026-01-02` for a sum."""

from datetime import date

from ..language import marked, tr

_MONTHS = (
    *(marked("January"), marked("February"), marked("March"), marked("April")),
    *(marked("May"), marked("June"), marked("July"), marked("August")),
    *(marked("September"), marked("October"), marked("November"), marked("December")),
)


def day_and_month(day: date) -> str:
    """`January 2`."""
    return tr("{month} {day}", month=tr(_MONTHS[day.month - 1]), day=day.day)


def full_date(day: date) -> str:
    """`2 January 2026`."""
    return tr("{day} {month} {year}", day=day.day, month=tr(_MONTHS[day.month - 1]), year=day.year)
