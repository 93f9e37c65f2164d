"""The saved matches, and the standings they add up to."""

import time
from contextlib import closing
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...engine import DominoesError
from ...records import load_record
from ...records.history import Summary, saved_matches
from ...records.store import MatchFile, delete_match
from ...session import Session
from ..art.canvas import Spans, padded, shortened
from ..art.look import ACCENT, MUTED, PLAIN, WARNING
from ..art.writer import Writer
from ..text.standings import write_standings
from ..text.words import sentence
from ..thinking import Stop, think
from ..widgets.bars import BACK, QUIT, Key, TitleBar
from ..widgets.page import Page
from ..widgets.rows import Rows
from .base import BaseScreen, keys
from .reading import ReadingScreen


class HistoryScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        open="enter", replay="r", standings="s", delete="d delete", really_delete="y", keep="n"
    )

    def __init__(self) -> None:
        super().__init__()
        self._matches: list[Summary] = []
        self._reading = True
        self._doomed: Summary | None = None
        self._title = TitleBar("MATCHES")
        self._rows = Rows(_describe)
        self._details = Page(self._write_details)
        self._details.styles.height = 3

    def content(self) -> ComposeResult:
        self._rows.styles.margin = (1, 0, 0, 0)
        yield self._title
        yield self._rows
        yield self._details

    def on_mount(self) -> None:
        self.watch(self._rows, "place", self.action_keep)
        self.run_worker(self._read)  # type: ignore[arg-type]

    async def _read(self) -> None:
        """Matches the index does not know must be replayed, so the list fills as they come."""

        def collect(stop: Stop) -> None:
            with closing(saved_matches()) as matches:
                for match in matches:
                    if stop():
                        return
                    self._matches.append(match)

        filling = self.set_interval(0.1, self._update)
        await think(collect)
        filling.stop()
        self._reading = False
        self._update()

    def _update(self) -> None:
        self._title.note = f"{len(self._matches)} saved" + (", reading more…" * self._reading)
        self._rows.empty = "" if self._reading else "No matches yet. Every match is saved here."
        self._rows.show(list(self._matches))
        self._details.refresh()
        match = self._rows.selected
        hints = [Key("s", "standings", "standings"), BACK, QUIT]
        if self._doomed:
            hints = [Key("y", "Delete", "really_delete", main=True), Key("n", "keep it", "keep")]
        elif match:
            hints.insert(0, Key("d", "delete", "delete"))
            if match.unfinished:
                hints[:0] = [Key("enter", "Continue", "open", True), Key("r", "replay", "replay")]
            elif not match.problem:
                hints.insert(0, Key("enter", "Replay", "open", main=True))
        self.key_bar.keys = tuple(hints)

    def _write_details(self, page: Writer) -> None:
        match = self._rows.selected
        if match is None:
            return
        if self._doomed:
            which = "" if match.problem else f"{match.game}: {match.standing}"
            page.line()
            page.line([(which, PLAIN)])
            page.line([(f"Delete {match.file} for good?", WARNING)])
        elif match.problem:
            page.paragraph(f"{match.file}: {sentence(match.problem)}", WARNING)
        else:
            page.line()
            assisted = " · *assisted" * match.assisted
            page.line([(f"{match.standing} after hand {match.hands}", PLAIN)])
            page.line([(f"{match.file}{assisted}", MUTED)])

    def action_open(self) -> None:
        match = self._rows.selected
        if match and match.unfinished and not self._doomed:
            try:
                file, record = MatchFile.open(match.path)
            except DominoesError as error:
                self.app.warn(str(error))
            else:
                self.app.sit_down(Session(record, file))
        else:
            self.action_replay()

    def action_replay(self) -> None:
        from .replay import ReplayScreen

        match = self._rows.selected
        if match and match.hands and not self._doomed:
            try:
                self.app.push_screen(ReplayScreen(load_record(match.path)))
            except DominoesError as error:
                self.app.warn(str(error))

    def action_standings(self) -> None:
        matches = list(self._matches)
        note = f"from the latest {len(matches)} matches; more are being read" * self._reading
        self.app.push_screen(
            ReadingScreen("STANDINGS", lambda p: write_standings(p, matches), note)
        )

    def action_delete(self) -> None:
        self._doomed = self._rows.selected
        self._update()

    def action_really_delete(self) -> None:
        if self._doomed:
            try:
                delete_match(self._doomed.path)
                self._matches.remove(self._doomed)
            except DominoesError as error:
                self.app.warn(str(error))
        self.action_keep()

    def action_keep(self) -> None:
        self._doomed = None
        self._update()

    def action_back(self) -> None:
        if self._doomed:
            self.action_keep()
        else:
            super().action_back()


def _describe(match: Summary, width: int) -> Spans:
    when = (time.strftime("%Y-%m-%d %H:%M  ", time.localtime(match.saved_ns // 10**9)), MUTED)
    if match.problem:
        return [when, (f"Cannot be opened: {match.file}", WARNING)]
    state, room = ("unfinished", ACCENT), max(14, width // 5)
    if match.winner is not None:
        won = " won" + "*" * match.assisted
        state = (shortened(match.side_name(match.winner), room - len(won)) + won, PLAIN)
    standing = padded(match.standing, min(width - 36 - room, 60))
    return [when, (padded(match.game, 17), PLAIN), (f"{standing} ", PLAIN), state]
