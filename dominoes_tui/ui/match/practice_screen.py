"""The table for a hand that is played on for practice."""

from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from ...language import marked
from ...play.practice import Practice
from ...words.practice import practice_note
from .. import keys
from .screen import PlayScreen

_AGAIN = keys.reused(keys.REMATCH, "again", marked("Try again"), marked("the same tiles again"))


class PracticeScreen(PlayScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.button(_AGAIN), keys.SHOW, keys.TO_SHEET, keys.MUGGINS, keys.HINT, keys.WATCH),
        *(keys.TAKE_BACK, keys.TRACKER, keys.BACK, keys.SORT, *keys.MOVE_TILE),
        keys.in_the_menu(keys.SETTINGS),
    ]
    session: Practice

    def greet(self) -> None:
        scene = self.table.scene
        if scene.ended or scene.view.line == self.session.first.line:
            self.lay_card(partial(practice_note, self.session))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.table.scene.ended and action in ("again", "to_sheet"):
            return action == "again"
        return action != "again" and super().check_action(action, parameters)

    def action_again(self) -> None:
        self.app.switch_screen(PracticeScreen(self.session.again()))

    def action_back(self) -> None:
        if not self.table.step_back():
            super().action_back()
