"""The standings as a page."""

from collections.abc import Sequence

from ...records.history import Summary
from ...records.standings import standings
from ..art.canvas import padded
from ..art.look import BOLD, MUTED, PLAIN, Ink
from ..art.writer import Writer

_COLUMNS = ("won", "played", "assisted", "points a hand", "best play")


def write_standings(page: Writer, matches: Sequence[Summary]) -> None:
    players = standings(matches)
    if not players:
        page.paragraph("The standings begin when a match has been finished.", MUTED)
        return
    header = " " * 20 + "".join(f"   {title}" for title in _COLUMNS)
    page.line([(header, MUTED)])
    page.line([("─" * len(header), Ink("faint"))])
    for p in players:
        figures = (
            p.won,
            p.played,
            p.assisted or "-",
            f"{p.points_a_hand or 0:.1f}",
            p.best_play or "-",
        )
        cells = (f"{n:>{len(title) + 3}}" for n, title in zip(figures, _COLUMNS, strict=True))
        page.line([(padded(p.name, 20), BOLD), ("".join(cells), PLAIN)])
    page.heading("Head to head, won-lost")
    for p in players:
        rivals = (p.beat + p.lost_to).most_common()
        page.flow(
            [(padded(p.name, 20) + " ", BOLD)],
            ([(f"{p.beat[n]}-{p.lost_to[n]}", PLAIN), (f" v {n} ", MUTED)] for n, _ in rivals),
        )
    if any(player.assisted for player in players):
        page.line()
        page.paragraph("Assisted: a turn was taken back against the computer.", MUTED)
