"""The two short menus behind setup: learning and training."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from ...language import marked, tr
from ...play.plan import FIRST_GAME
from ...words.ways import about, offer_title
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.menu_list import MenuList


def _row(name: str, what: str, key: str = "") -> Content:
    return Content.assemble("\n", (name, "bold"), f"  {key}\n{what}\n ")


class LearnScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.LEARN, "lesson", "", marked("the lesson"), show=False),
        keys.BACK,
    ]

    def __init__(self, set_up_first_game: Callable[[], None]) -> None:
        super().__init__()
        self._set_up_first_game = set_up_first_game

    def content(self) -> ComposeResult:
        lesson = tr("Seven short parts on the real table, from matching a tile to scoring fives.")
        yield TitleBar(tr("Learn"))
        yield MenuList(
            _row(tr("The lesson"), lesson, self.app.get_key_display(keys.LEARN)),
            _row(offer_title(FIRST_GAME), tr(about(FIRST_GAME).special)),
        )

    def on_option_list_option_selected(self, selected: MenuList.OptionSelected) -> None:
        if selected.option_index == 0:
            self.action_lesson()
        elif self.is_active:
            self._set_up_first_game()
            self.action_back()

    def action_lesson(self) -> None:
        from ..training.lesson_screen import LessonScreen

        if self.is_active:
            self.app.switch_screen(LessonScreen())


_TRAINING: dict[Binding, tuple[str, str]] = {
    keys.PUZZLES: (marked("Puzzles"), marked("Find the best move. Your own mistakes come back.")),
    keys.DAILY: (marked("Daily deal"), marked("One hand a day, the same for everybody.")),
    keys.PROGRESS: (marked("Progress"), marked("Your rating, and what to work on next.")),
}


class TrainScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [*_TRAINING, keys.BACK]

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Train"))
        yield MenuList(
            *(
                _row(tr(name), tr(what), self.app.get_key_display(key))
                for key, (name, what) in _TRAINING.items()
            )
        )

    async def on_option_list_option_selected(self, selected: MenuList.OptionSelected) -> None:
        if self.is_active:
            await self.app.run_action([*_TRAINING][selected.option_index].action)
