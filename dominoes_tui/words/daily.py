"""The daily deal: its rules in brief, its result and the line to share."""

from collections.abc import Iterator
from datetime import date

from ..language import said, tr, trn
from ..training.daily import Daily, DailyHand, DailyResult
from .dates import full_date
from .grammar import series

_MARKS = {"best": "★", "slip": "☆", "mistake": "×", "blunder": "×"}


def greeting(day: date) -> str:
    return tr(
        "Daily deal, {day}. One hand of All Fives against the expert, the same for everybody. "
        "Choose each move well.",
        day=full_date(day),
    )


def parting(daily: Daily, flags: str = "") -> str:
    """For the terminal, once the screen has closed, where it can be selected and copied."""
    if daily.compared:
        return share_line(daily.compared)
    command = f"dominoes daily --date {daily.day}{flags}"
    return tr("The hand is saved. To go on with it, run {command}", command=command)


def working() -> str:
    return tr("The coach is grading your hand, and the expert is playing your seat.")


def headline(result: DailyResult) -> str:
    """How well the person chose, which the draws cannot flatter."""
    if not result.verdicts:
        return tr("Every move was forced.")
    return trn(
        "You found a best move in {found} of {n} decision.",
        "You found a best move in {found} of {n} decisions.",
        len(result.verdicts),
        found=result.best_found,
    )


def outcome(hand: DailyHand) -> str:
    # Translators: a hand's score, and the difference with its sign.
    return tr(
        "{ours} to {theirs}, lead {lead:+}", ours=hand.ours, theirs=hand.theirs, lead=hand.lead
    )


def comparison(result: DailyResult) -> Iterator[str]:
    """Why the person's lead differs from the expert's."""
    if not (result.gap or result.cost):
        yield tr("You matched the expert.")
        return
    if result.luck_decided and result.luck > 0:
        yield tr("Luck decided the score, in your favour.")
    elif result.luck_decided:
        yield tr("Luck decided the score, against you.")
    yield tr(
        "Beside the expert's lead: your choices {choices}, luck {luck}, in all {gap}.",
        choices=_signed(-result.cost),
        luck=_signed(result.luck),
        gap=_signed(result.gap),
    )


def streak(days: int) -> str:
    return trn("{n} day in a row.", "{n} days in a row.", days) if days > 1 else ""


def share_line(result: DailyResult, marks: bool = True) -> str:
    """It has only totals and grades: even the points of a play would tell of the tiles."""
    parts = [
        tr("{found} of {all} best", found=result.best_found, all=len(result.verdicts)),
        "".join(_MARKS[verdict] for verdict in result.verdicts if marks),
        tr("lead {lead:+}", lead=result.own.lead),
        tr("expert {lead:+}", lead=result.expert.lead),
        tr("with help") if result.assisted else "",
    ]
    return tr("Dominoes daily {day}: {parts}", day=result.day, parts=series(filter(None, parts)))


def _signed(points: int) -> str:
    return said(points, "+" if points else "")
