"""The daily deal: one hand at the usual table, and then its result."""

from collections.abc import Iterator
from datetime import date

from ...language import tr
from ...training.daily import Daily, DailyResult
from ...words import daily as words
from ...words.daily import comparison, headline, outcome, share_line, streak
from ..commands import Commands
from ..console import Console
from ..table import TypedTable
from ..words import news


def play(console: Console, day: date, name: str) -> None:
    """Play until the player quits, which raises Quit."""
    daily = Daily(day, name)
    console.say(words.greeting(daily.day))
    _DailyTable(console, daily).play()


class _DailyTable(TypedTable):
    session: Daily

    def commands(self) -> Commands:
        usual = super().commands()
        return {name: usual[name] for name in usual if name != "rematch"}

    def prompt(self) -> str | None:
        return tr("Type review or quit") if self.session.scene.ended else None

    def position(self) -> Iterator[str]:
        if not self.session.scene.ended:
            yield from super().position()
            return
        yield from news.outcome(self.session.scene)
        yield words.working()
        self.console.flush()
        yield from result_lines(self.session.result())


def result_lines(result: DailyResult) -> Iterator[str]:
    yield headline(result)
    yield tr("Your result: {outcome}.", outcome=outcome(result.own))
    yield tr("The expert, in your seat: {outcome}.", outcome=outcome(result.expert))
    yield from comparison(result)
    yield streak(result.streak)
    yield tr("A line to share:")
    yield share_line(result, marks=False)
