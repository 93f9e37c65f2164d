"""The setup screen: the game, the players and the target."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType

from ...engine import DominoesError
from ...language import marked
from ...play.plan import Plan
from ...records.history import latest_unfinished
from ...words.grammar import sentence
from .. import keys
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from . import training
from .form import Form
from .menu import Menu
from .poster import Poster


class SetupScreen(BaseScreen):
    DEFAULT_CSS = """
    SetupScreen {
        layout: grid;
        grid-size: 2;
        grid-columns: 22 1fr;
        grid-rows: auto 1fr 12 1;
        &.-wide { grid-columns: 28 1fr; }
        &.-tall { grid-rows: auto 1fr 15 1; }
        KeyBar { column-span: 2; }
        &.-tall #table { margin-bottom: 1; }
        &.-tall #rules { margin-top: 1; }
        Menu { row-span: 3; height: 100%; }
        TrainingBand { height: auto; }
        Poster { height: 100%; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.START, keys.NEXT_FIELD, keys.PREVIOUS_FIELD, keys.CONTINUE, keys.HOUSE_RULES),
        keys.reused(keys.BACK, "back", marked("games"), marked("go back to the list of games")),
        *(keys.LEARN, *training.KEYS, keys.MATCHES, keys.SETTINGS, keys.HELP),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._plan = Plan(self.settings)
        self._menu, self._poster, self._form = Menu(), Poster(), Form(self._plan)
        self._looking = True  # For an unfinished match. Until that ends, there may be one.
        self._show()

    def content(self) -> ComposeResult:
        yield from (self._menu, training.TrainingBand(), self._poster, self._form)

    def on_screen_resume(self) -> None:
        self._look_for_unfinished()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "back": self.focused is not self._menu,
            "continue": self._looking or self._menu.unfinished is not None,
        }.get(action, True)

    def on_menu_chose(self, message: Menu.Chose) -> None:
        self._plan.choose(message.offer)
        self._show()

    def on_form_changed(self) -> None:
        self._poster.rules = self._plan.readable_rules()

    def action_back(self) -> None:
        self.set_focus(self._menu)

    def action_start(self) -> None:
        if self._form.go_to_next_name():
            return
        try:
            self._form.take_target()
            session = self._plan.start()
        except DominoesError as error:
            self._form.complain(sentence(str(error)))
        else:
            self.app.remember(self._plan.remembered)
            self.app.sit_down(session)

    async def action_continue(self) -> None:
        match = None if self._looking else self._menu.unfinished
        await self.app.resume(match.path if match else None)

    def action_house_rules(self) -> None:
        from .house_rules_screen import HouseRulesScreen

        self.app.push_screen(HouseRulesScreen(self._plan, self._show))

    def action_matches(self) -> None:
        from ..history.screen import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def action_learn(self) -> None:
        from ..training.lesson_screen import LessonScreen

        self.app.push_screen(LessonScreen())

    def action_help(self) -> None:
        from ..screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self, self._plan.readable_rules()))

    def _show(self) -> None:
        self._menu.chosen = self._poster.offer_name = self._plan.offer
        self._poster.rules = self._plan.readable_rules()
        self._form.show()

    @work(exclusive=True)
    async def _look_for_unfinished(self) -> None:
        await self.app.first_frame.wait()
        self._menu.unfinished, damaged = await BackgroundJob(latest_unfinished)
        self._looking = False
        if damaged:
            self._form.complain(f"{damaged[0].file} cannot be opened; see the matches.")
        self.refresh_bindings()
