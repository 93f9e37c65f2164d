"""The saved matches."""

import time
from contextlib import closing
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from rich.cells import cell_len
from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from ...engine import DominoesError
from ...language import marked, tr, trn
from ...play.replay import Replay
from ...records.history import Summary, saved_matches
from ...records.store import delete_match
from ...words.setup import match_score, side_name
from ...words.ways import offer_title
from .. import keys
from ..art.canvas import Spans, padded, width_of
from ..art.look import ACCENT, MUTED, PLAIN, WARNING
from ..art.names import short_name
from ..background import BackgroundJob
from ..screens.ask import AskScreen
from ..screens.base import BaseScreen
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.row_list import RowList

_TIME_WIDTH, _TIGHT_GAME_WIDTH, _LEAST_FOR_WINNER = 18, 12, 14


class HistoryScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.CONFIRM, "continue", marked("Continue"))),
        keys.button(keys.reused(keys.CONFIRM, "watch", marked("Watch"))),
        *(keys.STANDINGS, keys.BACK, keys.DELETE, keys.REPLAY),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._matches: list[Summary] = []
        self._reading = True
        self._widest = self._widest_game = 0
        self._title = TitleBar(tr("Matches"))
        self._rows = RowList(self._describe)
        self._details = Static(id="details")

    def content(self) -> ComposeResult:
        yield self._title
        yield self._rows
        yield self._details

    def on_mount(self) -> None:
        # Matches that the index does not know must be replayed, so the list fills as they come.
        self._fill()

    async def reword(self) -> None:
        self._title.heading = tr("Matches")
        games = (offer_title(match.way) for match in self._matches if not match.problem)
        self._widest_game = max(map(len, games), default=0)
        self._update()

    @work
    async def _fill(self) -> None:
        filling = self.set_interval(0.1, self._update)
        await BackgroundJob(self._read)
        filling.stop()
        self._reading = False
        self._update()

    def _read(self) -> None:
        with closing(saved_matches()) as matches:
            for match in matches:
                if not match.problem:
                    self._widest = max(self._widest, cell_len(match_score(match)))
                    self._widest_game = max(self._widest_game, len(offer_title(match.way)))
                self._matches.append(match)

    @on(RowList.Moved)
    def _update(self) -> None:
        count = len(self._matches)
        self._title.note = (
            trn("{n} saved, reading more…", "{n} saved, reading more…", count)
            if self._reading
            else trn("{n} saved", "{n} saved", count)
        )
        self._rows.empty = "" if self._reading else tr("No matches yet. Every match is saved here.")
        self._rows.show(list(self._matches))
        self._details.update(content(self._about(self._rows.selected)), layout=False)
        self.refresh_bindings()

    def _about(self, match: Summary | None) -> Spans:
        if match is None:
            return []
        if match.problem:
            return [(f"{match.file}: {DominoesError(match.problem).sentence}", WARNING)]
        file = tr("{file} · *assisted", file=match.file) if match.assisted else match.file
        after = tr("After hand {number}: {score}", number=match.hands, score=match_score(match))
        return [(f"{after}\n", PLAIN), (file, MUTED)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match = self._rows.selected
        return {
            "continue": bool(match and match.unfinished),
            "watch": bool(match and match.winner is not None),
            "replay": bool(match and match.hands),
            "delete": match is not None,
        }.get(action, True)

    @on(RowList.Opened)
    async def _opened(self) -> None:
        if self.check_action("continue", ()):
            await self.action_continue()
        elif self.check_action("replay", ()):
            await self.action_replay()

    async def action_continue(self) -> None:
        assert self._rows.selected
        await self.app.resume(self._rows.selected.path)

    async def action_replay(self) -> None:
        from .replay_screen import ReplayScreen

        assert self._rows.selected
        opening = partial(Replay.open, self._rows.selected.path)
        await self.app.wait_for(opening, lambda replay: self.app.push_screen(ReplayScreen(replay)))

    action_watch = action_replay

    def action_delete(self) -> None:
        match = self._rows.selected
        assert match
        which = "" if match.problem else f"{offer_title(match.way)}: {match_score(match)}"
        question = tr("Delete {file} for good?", file=match.file)
        self.app.push_screen(AskScreen(question, which, tr("Delete"), partial(self._delete, match)))

    def _delete(self, match: Summary) -> None:
        try:
            delete_match(match.path)
            self._matches.remove(match)
        except DominoesError as error:
            self.app.warn(str(error))
        self._update()

    def _describe(self, match: Summary, width: int) -> Spans:
        saved = time.localtime(match.saved_ns // 10**9)
        tight = _TIME_WIDTH + self._widest_game + 2 + self._widest + _LEAST_FOR_WINNER > width
        when = (time.strftime("%Y-%m-%d  " if tight else "%Y-%m-%d %H:%M  ", saved), MUTED)
        if match.problem:
            return [when, (tr("Cannot be opened: {file}", file=match.file), WARNING)]
        game = padded(
            offer_title(match.way), min(self._widest_game, _TIGHT_GAME_WIDTH if tight else width)
        )
        room = width - width_of([when]) - len(game) - 2
        scores_room = min(self._widest, room - max(_LEAST_FOR_WINNER, room // 4))
        state = (tr("unfinished"), ACCENT)
        if match.winner is not None:
            left = room - scores_room - 2 - cell_len(_won(match, ""))
            state = (_won(match, short_name(side_name(match, match.winner), left)), PLAIN)
        standing = padded(_standing_within(match, scores_room), scores_room)
        return [when, (f"{game}  {standing}  ", PLAIN), state]


def _won(match: Summary, name: str) -> str:
    partners = len(match.names) // len(match.scores)
    # Translators: {n} is the number of players on the winning side.
    return trn("{name} won", "{name} won", partners, name=name) + "*" * match.assisted


def _standing_within(match: Summary, width: int) -> str:
    """The longest names give way first, so that the scores stay in view."""
    for longest in range(max(map(cell_len, match.names)), 1, -1):
        names = tuple(short_name(name, longest, match.names) for name in match.names)
        if cell_len(standing := match_score(replace(match, names=names))) <= width:
            return standing
    return match_score(match)
