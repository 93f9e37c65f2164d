"""A person's progress, read out a game at a time."""

from collections.abc import Iterator, Sequence

from ...engine import DominoesError
from ...engine.players import typed_name
from ...jobs import counted
from ...language import tr, trn
from ...training.analysis import Analysis
from ...training.progress import RECENT, GameProgress, Progress, progress_of
from ...training.puzzles import Puzzles
from ...words.fairness import dealt_to_each, fair_verdict, figures_of, question, shuffling
from ...words.grammar import listed, series, skipped
from ...words.progress import (
    accuracy_trend,
    kind_words,
    levels,
    nothing_yet,
    practice_lines,
    rating_to_come,
    record,
    suggestion,
)
from ...words.ways import offer_title
from ..commands import Commands, number_in, obey, with_general
from ..console import Console
from ..words import replies
from ..words.puzzles import game_named
from .solving import solve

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
            "puzzles": self._puzzles,
            "deals": lambda _: fairness_lines(progress_of(self._analysis, self._name)),
            "grade": lambda _: self._graded(None),
            "done": lambda _: None,
        }

    def of_player(self, name: str) -> Iterator[str]:
        if not name:
            yield people(self._analysis.people)
            return
        self._name, self._game = typed_name(name), None
        yield from self._graded(_UNASKED)

    def _of_game(self, text: str) -> Iterator[str]:
        progress = progress_of(self._analysis, self._name)
        if not text:
            return iter([games(progress)])
        game = game_named(text)
        if game not in (each.game for each in progress.games):
            raise never_played(progress, game)
        self._game = game
        return report_lines(progress, self._game)

    def _puzzles(self, text: str) -> None:
        game = _shown(progress_of(self._analysis, self._name), self._game) if text else None
        kinds = [kind for kind, _ in game.mistakes] if game else []
        none = tr("no mistake has been found so far")
        kind = kinds[number_in(text, range(1, len(kinds) + 1), if_none=none) - 1] if text else None
        solve(self._console, Puzzles(self._name, kind, game=game.game if game else None))

    def _graded(self, most: int | None) -> Iterator[str]:
        analysis, name = self._analysis, self._name
        latest = [match for match, graded in [*analysis.finished(name)][:most] if not graded]
        if latest:
            yield grading(len(latest))
            self._console.flush()
        for match in counted(latest, tr("Grading matches")):
            analysis.grade(match, name)
        yield from report_lines(progress_of(analysis, name), self._game)


def game_lines(game: GameProgress) -> Iterator[str]:
    yield f"{offer_title(game.game)}. {record(game)}"
    if rating := game.rating:
        yield tr(
            "Rating {value:.0f}, give or take {margin:.0f}.",
            value=rating.value,
            margin=rating.margin,
        )
        yield levels(game)
    else:
        yield rating_to_come(game)
    yield suggestion(game)
    yield tr("Accuracy: {trend}.", trend=accuracy_trend(game))
    if len(game.accuracies) > 1:
        marks = series(f"{each:.0f}" for each in game.accuracies[-RECENT:])
        yield tr("Match by match, the latest last: {marks}.", marks=marks)
    for number, (kind, times) in enumerate(game.mistakes, 1):
        yield f"{number}. {kind_words(kind)}: {times}."
    if game.mistakes:
        yield tr("Type puzzles and a number to put those mistakes right.")


def _shown(progress: Progress, game: str | None) -> GameProgress | None:
    return min(progress.games, key=lambda each: each.game != game, default=None)


def report_lines(progress: Progress, game: str | None = None) -> Iterator[str]:
    """One game in full, by default the latest played, and what else can be asked for."""
    if not (shown := _shown(progress, game)):
        yield nothing_yet(progress)
        yield from practice_lines(progress.practice)
        yield people(progress.people) if progress.people else ""
        return
    yield tr("Progress of {name}.", name=progress.name)
    yield from game_lines(shown)
    yield from practice_lines(progress.practice)
    if ungraded := sum(each.ungraded for each in progress.games):
        yield trn(
            "Not graded yet: {n:,} match. Type grade to do that now.",
            "Not graded yet: {n:,} matches. Type grade to do that now.",
            ungraded,
        )
    yield games(progress) if len(progress.games) > 1 else ""


def games(progress: Progress) -> str:
    if not progress.games:
        return nothing_yet(progress)
    titles = listed(offer_title(each.game) for each in progress.games)
    return tr("Games played: {games}. Type game and one of them.", games=titles)


def people(names: Sequence[str]) -> str:
    if not names:
        return tr("Nobody has played.")
    return tr("Players: {names}. Type player and a name.", names=listed(names))


def never_played(progress: Progress, game: str) -> DominoesError:
    title, name = offer_title(game), progress.name
    return DominoesError(
        tr("there is no finished match of {game} for {name}", game=title, name=name)
    )


def grading(matches: int) -> str:
    return trn("Grading {n:,} match.", "Grading {n:,} matches.", matches)


def fairness_lines(progress: Progress) -> Iterator[str]:
    yield question()
    yield shuffling()
    for who, (racks, doubles, pips, _, _) in dealt_to_each(progress):
        yield trn("{name}, over {n:,} rack:", "{name}, over {n:,} racks:", racks, name=who)
        yield tr(
            "{dealt} doubles a rack. Chance gives {expected}, and usually {low} to {high}.",
            **figures_of(doubles, places=2),
        )
        yield tr(
            "{dealt} pips a rack. Chance gives {expected}, and usually {low} to {high}.",
            **figures_of(pips, places=1),
        )
    yield fair_verdict(progress.deals)
