"""The daily deal: one hand at the usual table, and then its result."""

from collections.abc import Iterator
from datetime import date

from ...language import tr
from ...training.daily import Daily
from ...words import daily as words
from ...words.spoken import news
from ..commands import Commands
from ..console import Console
from ..table import TypedTable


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
        yield from words.result_lines(self.session.result())
