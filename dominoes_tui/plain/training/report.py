"""A person's progress, read out a game at a time."""

from collections.abc import Iterator

from ...engine.players import typed_name
from ...jobs import counted
from ...language import tr
from ...training.analysis import Analysis
from ...training.progress import progress_of
from ...words import progress as words
from ...words.fairness import fairness_lines
from ...words.grammar import skipped
from ...words.puzzles import game_named
from ...words.spoken import replies
from ..commands import Commands, obey, with_general
from ..console import Console

_UNASKED = 3
"""The latest matches that are graded without being asked for."""


def read_out(console: Console, name: str) -> None:
    """Returns at `done`, and raises Quit at `quit`."""
    analysis = Analysis()
    console.say(skipped(analysis.problems))
    report = _Report(console, analysis)
    console.say_all(report.of_player(name))
    commands = with_general(console, report.commands())
    while True:
        line = console.ask(tr("Progress"))
        obeyed = obey(console, line, commands)
        if obeyed == "done":
            return
        if line and not obeyed:
            console.say(replies.not_understood(line, commands))


class _Report:
    def __init__(self, console: Console, analysis: Analysis) -> None:
        self._console, self._analysis = console, analysis
        self._name = ""
        self._game: str | None = None

    def commands(self) -> Commands:
        return {
            "game": self._of_game,
            "player": self.of_player,
            "deals": lambda _: fairness_lines(progress_of(self._analysis, self._name)),
            "grade": lambda _: self._graded(None),
            "done": lambda _: None,
        }

    def of_player(self, name: str) -> Iterator[str]:
        if not name:
            yield words.people(self._analysis.people)
            return
        self._name, self._game = typed_name(name), None
        yield from self._graded(_UNASKED)

    def _of_game(self, text: str) -> Iterator[str]:
        progress = progress_of(self._analysis, self._name)
        if not text:
            return iter([words.games(progress)])
        game = game_named(text)
        if game not in (each.game for each in progress.games):
            raise words.never_played(progress, game)
        self._game = game
        return words.report_lines(progress, self._game)

    def _graded(self, most: int | None) -> Iterator[str]:
        analysis, name = self._analysis, self._name
        latest = [match for match, graded in [*analysis.finished(name)][:most] if not graded]
        if latest:
            yield words.grading(len(latest))
            self._console.flush()
        for match in counted(latest, tr("Grading matches")):
            analysis.grade(match, name)
        yield from words.report_lines(progress_of(analysis, name), self._game)
