"""The app: the match that is open, and the ways from one screen to another."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from textual.binding import BindingType
from textual.screen import Screen

from ..engine import DominoesError
from ..play.practice import Practice
from ..play.replay import Replay
from ..play.saving import SaveChange, SaveWatcher
from ..play.session import Session
from ..records.history import match_to_resume, saved_matches
from ..training.daily import Daily
from ..training.people import usual_player
from ..words import saving
from ..words.grammar import skipped
from . import keys
from .art.look import Colours
from .background import BackgroundJob
from .base_app import BaseApp
from .history.standings_screen import StandingsScreen
from .match.unsaved_screen import UnsavedScreen, asking_to_leave
from .screens.base import BaseScreen
from .screens.menu import MenuScreen
from .screens.waiting import WaitingScreen
from .setup.settings_screen import SettingsScreen
from .sizes import too_small

Start = Session | Replay | Callable[[], Screen[None]] | None

T = TypeVar("T")
_PATIENCE = 0.2
"""Seconds that a job may keep the screen still."""
_FEWEST_STEPS = 20
"""A job with fewer is not worth a screen of its own."""


class DominoesApp(BaseApp, inherit_bindings=False):
    """Opens on a session's table, a replay or the screen that `start` makes, or else on setup."""

    TITLE = "Dominoes"
    CSS_PATH = Path(__file__).with_name("styles.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.HELP,
        keys.MENU,
        keys.SUSPEND,
        keys.QUIT,
        keys.INTERRUPT,
    ]

    def __init__(
        self,
        start: Start = None,
        warnings: Sequence[str] = (),
        colours: Colours | None = None,
    ) -> None:
        super().__init__(warnings, colours)
        self.session = start if isinstance(start, Session) else None
        self._replay = start if isinstance(start, Replay) else None
        self._first = start if callable(start) else None

    def on_mount(self) -> None:
        if self.session:
            from .match.screen import PlayScreen

            self._start_over(PlayScreen(self.session), self.session)
        elif self._replay:
            from .history.replay_screen import ReplayScreen

            self.push_screen(ReplayScreen(self._replay))
        elif self._first:
            self.push_screen(self._first())
        else:
            self.action_setup()

    def sit_down(self, session: Session) -> None:
        from .match.screen import PlayScreen

        self._leave_match(lambda: self._start_over(PlayScreen(session), session))

    def practise(self, practice: Practice) -> None:
        from .match.practice_screen import PracticeScreen

        self.push_screen(PracticeScreen(practice))

    async def resume(self, path: Path | None) -> None:
        damaged: list[str] = []

        def sit_down(session: Session) -> None:
            self.sit_down(session)
            if damaged:
                self.warn(skipped(damaged))

        await self.wait_for(
            lambda: Session.resume(path or match_to_resume(damaged.extend)), sit_down
        )

    async def wait_for(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        job = BackgroundJob(work)

        def finish() -> None:
            try:
                result = job.outcome.result()
            except DominoesError as error:
                self.warn(str(error))
            else:
                then(result)

        # Most jobs end at once, and awaited here they keep their place among keys typed ahead.
        while not job.outcome.done() and not (job.status and job.status.total >= _FEWEST_STEPS):
            await asyncio.wait([job.outcome], timeout=_PATIENCE)
        if job.outcome.done():
            finish()
        else:
            self.push_screen(WaitingScreen(job, finish))

    async def action_quit(self) -> None:
        self._leave_match(self.exit)

    def action_setup(self) -> None:
        from .setup.screen import SetupScreen

        self._leave_match(lambda: self._start_over(SetupScreen(), None))

    def action_settings(self) -> None:
        self.push_screen(SettingsScreen())

    def action_menu(self) -> None:
        if isinstance(self.screen, MenuScreen):
            self.pop_screen()
        else:
            self.push_screen(MenuScreen(self.screen))

    def action_help(self) -> None:
        from .screens.help import HelpScreen

        if isinstance(self.screen, HelpScreen):
            self.pop_screen()
        elif isinstance(self.screen, BaseScreen):
            self.push_screen(HelpScreen(self.screen))

    async def action_standings(self) -> None:
        await self.wait_for(
            lambda: [*saved_matches()], lambda it: self.push_screen(StandingsScreen(it))
        )

    def action_puzzles(self) -> None:
        from ..training.puzzles import Puzzles
        from .training.puzzle_screen import PuzzleScreen

        self.push_screen(PuzzleScreen(Puzzles(usual_player())))

    def action_daily(self) -> None:
        try:
            self.sit_down(Daily(date.today(), usual_player()))
        except DominoesError as error:
            self.warn(str(error))

    def action_analyse(self) -> None:
        from .analyse.form_screen import EntryFormScreen

        self.push_screen(EntryFormScreen())

    def action_progress(self) -> None:
        from .training.progress_screen import ProgressScreen

        self.push_screen(ProgressScreen(usual_player()))

    def _leave_match(self, leave: Callable[[], None]) -> None:
        """Leave if the match is on disk. If not, offer ways to keep it, and next time ask."""
        if not self.session or self.session.make_sure_saved():
            leave()
            return
        warned = any(isinstance(screen, UnsavedScreen) for screen in self.screen_stack)
        while warned and not isinstance(self.screen, UnsavedScreen):
            self.pop_screen()
        if not warned:
            self.clear_notifications()
            self.push_screen(UnsavedScreen(self.session, leave))
        if warned or too_small(self.size):
            self.push_screen(asking_to_leave(leave))

    def _tell_of_saving(self, watcher: SaveWatcher, _: object = None) -> None:
        for change in watcher.changes():
            if change is SaveChange.WORKING_AGAIN:
                self.clear_notifications()
            self.warn(saving.news(change, watcher.session))

    def _start_over(self, screen: Screen[None], session: Session | None) -> None:
        if self.session and self.session is not session:
            self.session.close()
            if self.session.moved_from:
                self.warn(saving.moved(self.session))
        if session:
            for warning in () if session is self.session else session.warnings:
                self.warn(warning)
            tell = partial(self._tell_of_saving, SaveWatcher(session))
            session.subscribe(tell)
            tell()
        self.session = session
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
