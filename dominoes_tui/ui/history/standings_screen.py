"""How each player has done over the finished matches."""

from collections.abc import Sequence
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from ...language import marked, tr
from ...records.history import Summary
from ...records.standings import Standing, standings
from ...words.grammar import series
from .. import keys
from ..art.look import BOLD, MUTED, PLAIN, Look, style_of
from ..screens.base import BaseScreen
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.page import Page, heading, paragraph

_COLUMNS = (
    # Translators: the headings of narrow columns. The first three count matches.
    *(marked("won"), marked("played"), marked("assisted")),
    *(marked("hands\nwon"), marked("points\na hand"), marked("best\nplay")),
)


class StandingsScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [keys.BACK]

    def __init__(self, matches: Sequence[Summary]) -> None:
        super().__init__()
        self._players = standings(matches)

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Standings"))
        with Page():
            if not self._players:
                yield paragraph(tr("The standings begin when a match has been finished."), "muted")
                return
            yield Static(_table(self._players, self.app.look))
            yield heading(tr("Head to head, won-lost"))
            for player in self._players:
                rivals = (player.beat + player.lost_to).most_common()
                results = (
                    tr(
                        "{won}-{lost} v {rival}",
                        won=player.beat[n],
                        lost=player.lost_to[n],
                        rival=n,
                    )
                    for n, _ in rivals
                )
                yield Static(content([(f"{player.name}  ", BOLD), (series(results), PLAIN)]))
            if any(player.assisted for player in self._players):
                yield paragraph("\n" + tr("Assisted: with a hint, or a turn taken back."), "muted")


def _table(players: Sequence[Standing], look: Look) -> Table:
    """A name takes all the room that the figures leave, and wraps if that is too little."""
    table = Table(box=None, header_style=style_of(MUTED, look), pad_edge=False)
    table.add_column(overflow="fold")
    for title in _COLUMNS:
        table.add_column(tr(title), justify="right", no_wrap=True)
    for player in players:
        a_hand = "-" if player.points_a_hand is None else f"{player.points_a_hand:.1f}"
        figures = (
            player.won,
            player.played,
            player.assisted or "-",
            f"{player.hands_won / player.hands:.0%}",
            a_hand,
            player.best_play or "-",
        )
        table.add_row(Text(player.name, "bold"), *map(str, figures))
    return table
