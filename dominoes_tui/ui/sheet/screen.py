"""The score sheet: between hands, at the end of the match, or at any time on request."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from ...engine import Rules
from ...language import marked, tr
from ...play.replay import Replay
from ...play.scene import Phase, Scene
from ...play.session import Session
from ...words.results import hand_and_target, series_words
from ...words.sheet import export
from ...words.ways import title
from .. import keys
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.page import Page, paragraph
from .pages import FirstPage, ledger

_STANDINGS = keys.reused(keys.STANDINGS, "standings", marked("standings"), marked("standings"))


class SheetScreen(BaseScreen):
    """With a session it is the way on to the next hand; with a replay it is only read."""

    CSS_PATH = "sheet.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.NEXT_HAND, keys.REMATCH, keys.SETUP, _STANDINGS, keys.REVIEW, keys.BACK),
        *(keys.MORE, keys.in_the_menu(keys.EXPORT), keys.OPEN_MENU),
        keys.reused(keys.SHEET, "back", "", show=False),
    ]

    def __init__(self, scene: Scene, match: Session | Replay) -> None:
        super().__init__()
        self._scene, self._match = scene, match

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
        if self._scene.phase is Phase.MATCH_ENDED and isinstance(self._match, Session):
            self._tell_the_series(self._match)

    @work
    async def _tell_the_series(self, session: Session) -> None:
        wins = await BackgroundJob(session.series)
        self.query_one(FirstPage).series = series_words(self._scene.sides, wins)

    async def reword(self) -> None:
        await self.recompose()
        self.set_focus(self.query_one(Page))
        self.on_mount()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        scene = self._scene
        return {
            "next_hand": scene.phase is Phase.HAND_ENDED,
            "rematch": scene.phase is Phase.MATCH_ENDED,
            "standings": scene.phase is Phase.MATCH_ENDED,
            "more": not scene.for_a_child,
            "review": bool(scene.face_up) and self.settings.review and not scene.for_a_child,
        }.get(action, True)

    def action_next_hand(self) -> None:
        if isinstance(self._match, Session):
            self._match.next_hand()
            self.action_back()

    def action_more(self) -> None:
        page, rows = self.query_one(FirstPage), self.query_one("#ledger", Static)
        rows.display = not rows.display
        rows.update(ledger(self._scene, self._match.sheet, page.size.width - 3))
        if rows.display:
            self.query_one(Page).scroll_end(animate=False)

    async def action_standings(self) -> None:
        await self.app.run_action(keys.STANDINGS.action)

    def action_rematch(self) -> None:
        if isinstance(self._match, Session):
            self.app.sit_down(self._match.rematch())

    def action_review(self) -> None:
        from ..review.screen import ReviewScreen

        replay = self._match.replay() if isinstance(self._match, Session) else self._match
        self.app.push_screen(ReviewScreen.up_to(self._scene, replay))

    def action_export(self) -> None:
        # Said on this screen and not in a toast, which would cover the next one.
        line = self.query_one(".exported", Static)
        line.update(Content(export(self._scene, self._match.sheet)))
        line.display = True
