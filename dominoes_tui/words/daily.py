"""The daily deal: its rules in brief, its result and the line to share."""

from collections.abc import Iterator
from datetime import date

from ..training.daily import Daily, DailyHand, DailyResult
from .grammar import counted

ABOUT = "One hand of All Fives against the expert, the same for everybody. Make the biggest lead."
WORKING = "The expert is playing your seat"

COPIED = "Copied, if your terminal allows it. The line is also printed when you quit."

_MARKS = {"best": "★", "good": "★", "slip": "?", "mistake": "×", "blunder": "×"}


def date_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def greeting(day: date) -> str:
    return f"Daily deal, {date_words(day)}. {ABOUT}"


def saved(day: date, flags: str = "") -> str:
    return f"The hand is saved. To go on with it, run dominoes daily --date {day}{flags}"


def parting(daily: Daily, flags: str = "") -> str:
    """For the terminal, once the screen has closed, where it can be selected and copied."""
    if daily.compared:
        return share_line(daily.compared)
    return saved(daily.day, flags)


def outcome(effort: DailyHand) -> str:
    """`35 to 20, ahead by 15`."""
    lead = f"{'ahead' if effort.lead > 0 else 'behind'} by {abs(effort.lead)}"
    return f"{effort.ours} to {effort.theirs}, {lead if effort.lead else 'level'}"


def comparison(result: DailyResult) -> str:
    gap = result.own.lead - result.expert.lead
    if not gap:
        return "You matched the expert"
    return (
        f"You did {counted(abs(gap), 'point')} {'better' if gap > 0 else 'worse'} than the expert"
    )


def decisions(result: DailyResult) -> str:
    if not result.verdicts:
        return "Every move was forced"
    return (
        f"You found a best move in {_sound(result)} of {counted(len(result.verdicts), 'decision')}"
    )


def streak(result: DailyResult) -> str:
    return f"{result.streak} days in a row" if result.streak > 1 else ""


def share_line(result: DailyResult, marks: bool = True) -> str:
    """It has only totals and grades: even the points of a play would tell of the tiles."""
    parts = [f"lead {result.own.lead:+}", f"expert {result.expert.lead:+}"]
    if result.assisted:
        parts.append("with help")
    if result.verdicts and marks:
        parts.append("".join(_MARKS[verdict] for verdict in result.verdicts))
    elif result.verdicts:
        parts.append(f"{_sound(result)} of {len(result.verdicts)} best")
    return f"Dominoes daily {result.day}: {', '.join(parts)}"


def result_lines(result: DailyResult) -> Iterator[str]:
    yield f"Your result: {outcome(result.own)}."
    yield f"The expert, in your seat: {outcome(result.expert)}."
    yield from (f"{each(result)}." for each in (comparison, decisions, streak) if each(result))
    yield "A line to share:"
    yield share_line(result, marks=False)


def _sound(result: DailyResult) -> int:
    return sum(verdict in ("best", "good") for verdict in result.verdicts)
