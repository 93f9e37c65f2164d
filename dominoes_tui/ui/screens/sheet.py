"""The score sheet: between hands, at the end of the match, or at any time on request."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...engine import Rules
from ...records import Record
from ...records.files import data_folder, why, write_atomically
from ...records.sheet import Sheet
from ...records.store import MatchFile
from ...session import Phase, Session
from ..art.writer import Writer
from ..text.score_sheet import sheet_as_text, write_sheet
from ..text.words import match_result, side_names
from ..widgets.bars import BACK, HELP, QUIT, Key
from ..widgets.headline import Headline
from .base import keys
from .reading import SCROLL, ReadingScreen

_SECONDS_TO_NOTICE = 0.5
_EXPORT = Key("e", "export", "export")
_TO_TABLE = Key("esc", "table", "back")


class SheetScreen(ReadingScreen):
    """With a session it is the way on to the next hand; without, it is only read."""

    BINDINGS: ClassVar[list[BindingType]] = keys(
        next_hand="space", rematch="r", review="v", export="e", back="s", setup="n"
    )

    def __init__(
        self, record: Record, session: Session | None = None, unasked: bool = False
    ) -> None:
        rules = record.rules
        note = f"{rules.game.title} · hand {len(record.hands)} · to {rules.target}"
        super().__init__("SCORE SHEET", self._write, note)
        self._record, self._session = record, session
        # A Space that was meant to open the sheet must not leave it.
        self._ready_at = time.monotonic() + _SECONDS_TO_NOTICE * unasked
        self._phase = session.phase if session else None
        self._names = [player.name for player in record.players]
        self._sheet = session.sheet if session else Sheet.of(record)
        match = session.finished_hand if session else record.match()
        self._finished = match if match and match.turn is None else None
        winner = match.winner if match else None
        self._headline = Headline(
            list(zip(side_names(rules, self._names), self._sheet.rows[-1].totals, strict=True)),
            "" if winner is None else match_result(winner, rules, self._names),
        )
        self.key_bar.keys = (*self._key_hints(), _EXPORT, SCROLL, HELP, QUIT)

    def _key_hints(self) -> list[Key]:
        review = [Key("v", "review", "review")] * self.app.settings.review
        if self._phase is Phase.HAND_ENDED:
            return [Key("space", "Next hand", "next_hand", main=True), *review, _TO_TABLE]
        if self._phase is Phase.MATCH_ENDED:
            rematch = Key("r", "Rematch", "rematch", main=True)
            return [rematch, Key("n", "setup", "setup"), *review, _TO_TABLE]
        return [BACK]

    def content(self) -> ComposeResult:
        yield self.title_bar
        yield self._headline
        yield self.scroller

    def on_mount(self) -> None:
        if self._phase is Phase.MATCH_ENDED:
            self.app.play_animation(self._headline, "celebrating", 1.8, "linear")

    def _write(self, page: Writer) -> None:
        bars = 3 + self._headline.rows
        write_sheet(page, self._sheet, self._names, self._finished, self.app.size.height - bars)

    def rules_for_help(self) -> Rules:
        return self._record.rules

    def action_next_hand(self) -> None:
        if time.monotonic() < self._ready_at:
            return
        if self._session and self._session.phase is Phase.HAND_ENDED and self.is_active:
            self.app.space_guard.arm()
            self._session.next_hand()
            self.action_back()

    def action_rematch(self) -> None:
        if self._phase is Phase.MATCH_ENDED:
            record = Record.start(self._record.rules, self._record.players)
            self.app.sit_down(Session(record, MatchFile()))

    def action_setup(self) -> None:
        if self._session:
            self.app.action_setup()

    def action_review(self) -> None:
        from .review import ReviewScreen

        if self._finished and self.app.settings.review:
            one_hand = len(self._record.hands) if self._finished.winner is None else None
            self.app.push_screen(ReviewScreen(self._record, one_hand))

    def action_export(self) -> None:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{self._record.rules.game.name}.txt"
        path = data_folder() / "sheets" / name
        try:
            write_atomically(path, sheet_as_text(self._record).encode())
        except OSError as error:
            self.app.warn(f"The sheet cannot be written to {path}: {why(error)}")
        else:
            self.app.notify(f"The sheet is written to {path}", markup=False, timeout=10)
