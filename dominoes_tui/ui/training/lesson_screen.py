"""Learn to play: short parts on the real table, in which the learner chooses each move."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType

from ...engine import Event, IllegalMoveError
from ...language import marked, tr
from ...play.cursor import Cursor
from ...play.lesson import PARTS, Lesson
from ...play.scene import Scene
from ...words.lesson import ADVICE, lesson_note, nudge
from .. import keys
from ..screens.base import BaseScreen
from ..table.rail import Notice
from ..table.table import Table
from ..widgets.bars import KeyBar, TitleBar
from ..widgets.page import Page, heading, paragraph

_CHILDS_GAME = keys.reused(
    keys.SETUP, "childs_game", marked("child's game"), marked("set up a child's first game")
)


class LessonScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.CONFIRM, "go_on", marked("Next"), marked("go on"))),
        keys.reused(keys.GO_ON, "go_on", "", show=False),
        _CHILDS_GAME,
        *(keys.NEXT_PART, keys.PREVIOUS_PART),
        keys.reused(keys.BACK, "back", marked("leave"), marked("leave the lesson")),
    ]

    def __init__(self, set_up_childs_game: Callable[[], None]) -> None:
        super().__init__()
        self._set_up_childs_game = set_up_childs_game
        self._lesson = Lesson()
        # The tracker counts a full set, which the lesson does not deal.
        self.table = Table(self._lesson.scene, classes="-no-panel")
        self.table.title_bar = TitleBar(tr("The lesson"))  # Its parts are of several games.

    @property
    def scene_in_play(self) -> Scene:
        return self.table.scene

    def content(self) -> ComposeResult:
        yield self.table.data_bind(BaseScreen.settings)

    def on_mount(self) -> None:
        self.query_one(KeyBar).labels = {"draw_to_fit": tr("how to draw")}
        self._show(())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "part":
            return parameters == (1,) or self._lesson.part != PARTS[0]
        lesson = self._lesson
        return {"go_on": lesson.finished, "childs_game": lesson.enough_for_a_child}.get(
            action, True
        )

    def action_childs_game(self) -> None:
        self._set_up_childs_game()
        super().action_back()

    def action_back(self) -> None:
        if not self.table.step_back():
            super().action_back()

    def action_go_on(self) -> None:
        self.action_part(1)

    def action_part(self, by: int) -> None:
        place = PARTS.index(self._lesson.part) + by
        if place == len(PARTS):
            self.app.switch_screen(_AdviceScreen())
        else:
            self._lesson = Lesson(PARTS[place])
            self._show(())

    @on(Table.MoveChosen)
    def _move_chosen(self, chosen: Table.MoveChosen) -> None:
        try:
            if chosen.until_a_tile_fits:  # Enter would answer the question for the learner.
                self.table.notice = Notice(how_to_draw(self._draw_key))
            elif self._lesson.is_right(chosen.move):
                self._show(self._lesson.answer(chosen.move))
            else:
                self.table.refuse(nudge(self._lesson))
        except IllegalMoveError as error:
            self.table.refuse(error)

    @property
    def _draw_key(self) -> str:
        return self.app.get_key_display(keys.DRAW)

    def _show(self, events: tuple[Event, ...]) -> None:
        table, lesson = self.table, self._lesson
        table.scene = lesson.scene
        table.cursor = Cursor()
        if lesson.finished:
            table.notice = Notice(tr(WELL_DONE))
        table.act_out(events, self.app.tempo)
        how = how_to_answer(lesson, self._draw_key, self.app.get_key_display(_CHILDS_GAME))
        table.note = lesson_note(lesson)._replace(footnote=how)
        self.refresh_bindings()


class _AdviceScreen(BaseScreen):
    # Not Enter: held down, it would run through this page and start a match.
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.GO_ON, "back", marked("Set up a match"))),
        keys.reused(keys.BACK, "back", "", show=False),
    ]

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Now you can play"), tr("how to play well"))
        with Page():
            for title, advice in ADVICE:
                yield heading(tr(title))
                yield paragraph(tr(advice))


def how_to_draw(key: str) -> str:
    return tr("To draw, press {key} or click the boneyard.", key=key)


def how_to_answer(lesson: Lesson, draw_key: str, childs_key: str) -> str:
    if lesson.enough_for_a_child:
        return tr("Press Enter to go on, or {key} to play a child's first game.", key=childs_key)
    if lesson.finished:
        return tr("Press Enter to go on.")
    if lesson.scene.view.plays:
        return tr("Click a tile, or choose one with ← → and press Enter.")
    return how_to_draw(draw_key)


WELL_DONE = marked("Well done!")
