"""Progress: a person's rating, accuracy and mistakes in each game."""

from typing import ClassVar

from rich.cells import cell_len
from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from ...coach.reasons import Theme
from ...jobs import JobStatus
from ...language import marked, tr
from ...training.analysis import Analysis
from ...training.progress import GameProgress, Progress, practice_match, progress_of
from ...training.puzzles import Puzzles
from ...words import progress as words
from ...words.grammar import level_name, skipped
from ...words.ways import offer_title
from .. import keys
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..widgets.bars import KeyBar, TitleBar
from ..widgets.chooser import Chooser
from ..widgets.job_bar import JobBar
from .cards import Cards
from .fair_screen import FairScreen
from .puzzle_screen import PuzzleScreen


class ProgressScreen(BaseScreen):
    CSS_PATH = "progress.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(
            keys.reused(keys.CONFIRM, "play", marked("Play"), marked("play the suggested opponent"))
        ),
        *(
            keys.reused(keys.NUMBERS[n], f"mistakes({n - 1})", marked("your mistakes"), show=n == 1)
            for n in range(1, len(Theme) + 2)
        ),
        *(keys.in_the_menu(keys.FAIR), keys.STOP),
        keys.reused(keys.PUZZLES, "puzzles", marked("puzzles"), marked("puzzles")),
        *(keys.BACK, *keys.FIELDS, keys.SETUP, keys.OPEN_MENU),
    ]
    game: var[GameProgress | None] = var(None, bindings=True)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._progress: Progress | None = None
        game, player = labels = tr("Game"), tr("Player")
        indent = max(map(cell_len, labels)) + 4
        self._games = Chooser("game", game, (), None, indent)
        self._people = Chooser("player", player, [(name, name)], name, indent)
        self._bar = JobBar()
        self._stopped = self._warned = False

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Progress"))
        yield from (self._games, self._people, Static(id="practice", classes="muted"), self._bar)
        yield Static(id="nothing")
        yield Cards(large_digits=not self.app.look.ascii).data_bind(ProgressScreen.game)

    def on_screen_resume(self) -> None:
        self._work_out(self._people.value, grading=not self._stopped)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        kinds = range(len(self.game.mistakes) if self.game else 0)
        return {
            "mistakes": any(each in kinds for each in parameters),
            "play": self.game is not None,
            "fair": self._progress is not None,
            "stop": self._progress is not None and self._bar.status is not None,
            "back": self.can_go_back,
        }.get(action, True)

    @work(exclusive=True, description="progress")
    async def _work_out(self, name: str, grading: bool) -> None:
        analysis = await self._bar.follow(BackgroundJob(Analysis))
        if analysis.problems and not self._warned:
            self._warned = True
            self.app.warn(skipped(analysis.problems))
        progress = await BackgroundJob(progress_of, analysis, name)
        self._show(progress)
        waiting = analysis.ungraded(name) if grading else []
        for done, match in enumerate(waiting):
            self._bar.status = JobStatus(tr("Grading matches"), done, len(waiting))
            self.refresh_bindings()
            await BackgroundJob(analysis.grade, match, name)
            self._show(await BackgroundJob(progress_of, analysis, name, progress.practice))
        self._bar.status = None
        self.refresh_bindings()

    def _show(self, progress: Progress) -> None:
        self._progress = progress
        self._people.options = [
            (name, name) for name in dict.fromkeys([*progress.people, progress.name])
        ]
        self._people.value = progress.name
        self._games.options = [(game.game, offer_title(game.game)) for game in progress.games]
        self.query_one("#nothing", Static).update(Content(words.nothing_yet(progress)))
        practice = " ".join(words.practice_lines(progress.practice))
        self.query_one("#practice", Static).update(Content(practice))
        self.set_class(bool(progress.games), "-played").set_class(not progress.games, "-new")
        self._show_game()

    def _show_game(self) -> None:
        games = self._progress.games if self._progress else ()
        chosen = (game for game in games if game.game == self._games.value)
        self.game = next(chosen, games[0] if games else None)
        if self.game:
            self._games.value = self.game.game
            # Translators: starts a match against the computer at this level.
            play = tr("Play {level}", level=level_name(self.game.opponent))
            self.query_one(KeyBar).labels = {"play": play}
        self.refresh_bindings()

    def on_chooser_chose(self, chose: Chooser.Chose) -> None:
        if chose.key == "game":
            self._show_game()
        else:
            self.on_screen_resume()

    def action_stop(self) -> None:
        self._stopped, self._bar.status = True, None
        self.workers.cancel_node(self)
        self.refresh_bindings()

    def action_play(self) -> None:
        assert self.game is not None
        self.app.sit_down(practice_match(self.game, self._people.value))

    def action_fair(self) -> None:
        assert self._progress is not None
        self.app.push_screen(FairScreen(self._progress))

    def action_puzzles(self) -> None:
        self.app.push_screen(PuzzleScreen(Puzzles(self._people.value)))

    def action_mistakes(self, place: int) -> None:
        assert self.game is not None
        kind, _ = self.game.mistakes[place]
        self.app.push_screen(PuzzleScreen(Puzzles(self._people.value, kind, game=self.game.game)))
