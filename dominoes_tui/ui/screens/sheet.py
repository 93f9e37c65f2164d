"""The score sheet: between hands, at the end of the match, or at any time on request."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from ...play.replay import Replay
from ...play.scene import FaceUp, Phase, Scene
from ...play.session import Session
from ...records.files import data_folder, why, write_atomically
from ...words.results import hand_account, progress, rack_pips, result, side_names
from ...words.sheet import hand_lines, sheet_as_text
from ...words.ways import title
from .. import keys
from ..art.canvas import Canvas, Span
from ..art.faces import chip
from ..art.look import ACCENT, BOLD, MUTED, PLAIN
from ..art.race import draw_race
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.headline import Headline
from ..widgets.page import Page, paragraph
from ..widgets.painted import Painted
from .base import BaseScreen

_SECONDS_TO_NOTICE = 0.5


class Race(Painted):
    def __init__(self, race: list[tuple[int, ...]], scene: Scene) -> None:
        super().__init__()
        self._race, self._scene = list(race), scene

    def paint(self, canvas: Canvas) -> None:
        rules = self._scene.rules
        draw_race(canvas, self._race, side_names(rules, self._scene.names), rules.target, self.look)


class SheetScreen(BaseScreen):
    """With a session it is the way on to the next hand; with a replay it is only read."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.NEXT_HAND, keys.REMATCH, keys.REVIEW, keys.BACK, keys.EXPORT, keys.SETUP, keys.HELP),
        keys.reused(keys.SHEET, "back", "", show=False),
    ]

    def __init__(self, scene: Scene, match: Session | Replay, unasked: bool = False) -> None:
        super().__init__()
        self._scene, self._match = scene, match
        # A Space that was meant to open the sheet must not leave it.
        self._ready_at = time.monotonic() + (_SECONDS_TO_NOTICE if unasked else 0)

    def content(self) -> ComposeResult:
        scene, sheet = self._scene, self._match.sheet
        standing = list(zip(side_names(scene.rules, scene.names), scene.view.scores, strict=True))
        yield TitleBar("Score sheet", f"{title(scene.rules)} · {progress(scene)}")
        yield Headline(standing, "" if scene.view.winner is None else result(scene))
        with Page():
            yield paragraph("", "exported")
            if scene.face_up:
                yield Static(self._last_hand(scene.face_up))
            yield paragraph("\n".join(reversed(hand_lines(sheet, scene.names))))
            if sheet.race:
                yield Race(sheet.race, scene)

    def _last_hand(self, face_up: FaceUp) -> Content:
        first, *rest = hand_account(self._scene)
        spans: list[Span] = [(f"{first}\n", ACCENT), *((f"{line}\n", MUTED) for line in rest)]
        racks = (sorted(rack, reverse=True) for rack in face_up.racks)
        piles = [
            (name, rack, rack_pips(rack))
            for name, rack in zip(self._scene.names, racks, strict=True)
        ]
        for name, tiles, pips in [*piles, ("Boneyard", face_up.boneyard, "")]:
            spans.append((f"\n{name} ", BOLD))
            for tile in tiles:
                spans += [*chip(tile, self.app.look), (" ", PLAIN)]
            spans.append((pips, MUTED))
        return content([*spans, ("\n", PLAIN)])

    def on_mount(self) -> None:
        if self._scene.phase is Phase.MATCH_ENDED and self.app.tempo:
            headline = self.query_one(Headline)
            headline.celebrating = 0
            headline.animate("celebrating", 1.0, duration=1.8 * self.app.tempo, easing="linear")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "next_hand": self._scene.phase is Phase.HAND_ENDED,
            "rematch": self._scene.phase is Phase.MATCH_ENDED,
            "review": self._scene.face_up is not None and self.settings.review,
        }.get(action, True)

    def action_next_hand(self) -> None:
        if isinstance(self._match, Session) and time.monotonic() >= self._ready_at:
            self._match.next_hand()
            self.action_back()

    def action_rematch(self) -> None:
        if isinstance(self._match, Session):
            self.app.sit_down(self._match.rematch())

    def action_review(self) -> None:
        from ...play.review import Review
        from .review import ReviewScreen

        replay = self._match.replay() if isinstance(self._match, Session) else self._match
        view = self._scene.view
        self.app.push_screen(
            ReviewScreen(Review(replay, view.hand if view.winner is None else None))
        )

    def action_help(self) -> None:
        from .help import HelpScreen

        self.app.push_screen(HelpScreen(self, self._scene.rules))

    def action_export(self) -> None:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{self._scene.rules.game.name}.txt"
        path = data_folder() / "sheets" / name
        try:
            write_atomically(path, sheet_as_text(self._scene, self._match.sheet).encode())
            done = f"The sheet is written to {path}"
        except OSError as error:
            done = f"The sheet cannot be written to {path}: {why(error)}"
        self.query_one(".exported", Static).update(Content(done))
        self.query_one(Page).scroll_home(animate=False)
