"""The short menu of the ways to train."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from ...language import marked, tr
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.menu_list import MenuList


def _row(name: str, what: str, key: str) -> Content:
    return Content.assemble("\n", (name, "bold"), f"  {key}\n{what}\n ")


_TRAINING: dict[Binding, tuple[str, str]] = {
    keys.PUZZLES: (marked("Puzzles"), marked("Find the best move. Your own mistakes come back.")),
    keys.DAILY: (marked("Daily deal"), marked("One hand a day, the same for everybody.")),
    keys.PROGRESS: (marked("Progress"), marked("Your rating, and what to work on next.")),
    keys.ANALYSE: (
        marked("Analyse a hand"),
        marked("Enter a hand from a real table, and hear what the coach says."),
    ),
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
