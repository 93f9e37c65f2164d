"""The score sheet: between hands, at the end of the match, or at any time on request."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from ...engine import Rules
from ...language import tr
from ...play.replay import Replay
from ...play.scene import Phase, Scene
from ...play.session import Session
from ...words.results import hand_and_target
from ...words.sheet import export
from ...words.ways import title
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import KeyBar, TitleBar
from ..widgets.page import Page, paragraph
from .pages import FirstPage, ledger

_SECONDS_TO_NOTICE = 0.5


class SheetScreen(BaseScreen):
    """With a session it is the way on to the next hand; with a replay it is only read."""

    CSS_PATH = "sheet.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.NEXT_HAND, keys.REMATCH, keys.REVIEW, keys.MORE, keys.BACK, keys.SETUP),
        *(keys.in_the_menu(keys.EXPORT), keys.OPEN_MENU),
        keys.reused(keys.SHEET, "back", "", show=False),
    ]

    def __init__(self, scene: Scene, match: Session | Replay, unasked: bool = False) -> None:
        super().__init__()
        self._scene, self._match = scene, match
        # A Space that was meant to open the sheet must not leave it.
        self._ready_at = time.monotonic() + (_SECONDS_TO_NOTICE if unasked else 0)

    @property
    def rules(self) -> Rules:
        return self._scene.rules

    def content(self) -> ComposeResult:
        scene, sheet = self._scene, self._match.sheet
        game = "" if scene.for_a_child else title(scene.rules)  # "Draw" would read as a tie.
        yield TitleBar(tr("Score sheet"), " · ".join(filter(None, [game, hand_and_target(scene)])))
        with Page():
            yield FirstPage(scene, sheet)
            yield Static(id="ledger")
        yield paragraph("", "exported")

    def on_mount(self) -> None:
        self._label_keys()
        if self._scene.phase is Phase.MATCH_ENDED and self.app.tempo:
            page = self.query_one(FirstPage)
            page.celebrating = 0
            page.animate("celebrating", 1.0, duration=1.8 * self.app.tempo, easing="linear")

    async def reword(self) -> None:
        await self.recompose()
        self.set_focus(self.query_one(Page))
        self._label_keys()

    def _label_keys(self) -> None:
        if not (self._scene.face_up and self._scene.face_up.boneyard):
            self.query_one(KeyBar).labels = {keys.MORE.action: tr("every hand")}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        scene = self._scene
        return {
            "next_hand": scene.phase is Phase.HAND_ENDED,
            "rematch": scene.phase is Phase.MATCH_ENDED,
            "more": not scene.for_a_child,
            "review": bool(scene.face_up) and self.settings.review and not scene.for_a_child,
        }.get(action, True)

    def action_next_hand(self) -> None:
        if isinstance(self._match, Session) and time.monotonic() >= self._ready_at:
            self._match.next_hand()
            self.action_back()

    def action_more(self) -> None:
        page, rows = self.query_one(FirstPage), self.query_one("#ledger", Static)
        page.more = rows.display = not page.more
        rows.update(ledger(self._scene, self._match.sheet, page.size.width - 3))
        if page.more and not (self._scene.face_up and self._scene.face_up.boneyard):
            self.query_one(Page).scroll_end(animate=False)

    def action_rematch(self) -> None:
        if isinstance(self._match, Session):
            self.app.sit_down(self._match.rematch())

    def action_review(self) -> None:
        from ...coach.review import Review
        from ..review.screen import ReviewScreen

        replay = self._match.replay() if isinstance(self._match, Session) else self._match
        view = self._scene.view
        self.app.push_screen(
            ReviewScreen(Review(replay, view.hand if view.winner is None else None))
        )

    def action_export(self) -> None:
        # Said on this screen and not in a toast, which would cover the next one.
        line = self.query_one(".exported", Static)
        line.update(Content(export(self._scene, self._match.sheet)))
        line.display = True
