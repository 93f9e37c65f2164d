"""The score sheet as a page: the last hand's racks and arithmetic, every hand, and the race."""

from collections.abc import Sequence

from rich.cells import cell_len

from ...engine import CalledMuggins, HandEnded, Match, Passed, Played, Rules, Tile
from ...engine.ending import side_pips
from ...engine.tiles import pips_in
from ...records import Record
from ...records.sheet import Sheet
from ..art.canvas import Span, padded, shortened
from ..art.faces import chip
from ..art.look import ACCENT, BOLD, MUTED, PLAIN, TO_ASCII, Ink, Look
from ..art.race import draw_race
from ..art.tiles import draw_tile
from ..art.writer import Writer
from .words import counted, hand_result, match_result, side_names, turns

_PIP_TILE_PITCH = 13
_ROOMY_FROM = 28


def write_sheet(
    page: Writer, sheet: Sheet, names: Sequence[str], finished: Match | None, height: int = 0
) -> None:
    """Racks come only from `finished`, a match whose hand is over. `height` is the rows in view."""
    rules, roomy = sheet.rules, height >= _ROOMY_FROM
    if finished and finished.hand:
        result = finished.hand.result
        if result:
            page.paragraph(hand_result(result, rules, names), ACCENT)
            page.paragraph(_arithmetic(result, rules, names), MUTED)
        else:
            page.paragraph("The target was reached in play, so no leftover pips count.", MUTED)
        log = finished.hand.log
        last = next(e for e in reversed(log) if isinstance(e, Played | Passed | CalledMuggins))
        if isinstance(last, CalledMuggins):
            page.paragraph(f"{turns(log, names)[-1].words}.", MUTED)
        page.line()
        _write_racks(page, finished.hand.racks, names, roomy)
        if finished.hand.boneyard:
            label = padded("Boneyard", _label_width(names))
            page.flow([(label, MUTED)], (chip(t, page.look) for t in finished.hand.boneyard))
        page.line()
    _write_rows(page, sheet, names)
    if sheet.race:
        page.line()
        left = height - page.canvas.height
        rows = min(left, 14) if left >= 4 else 8
        draw_race(page, sheet.race, side_names(rules, names), rules.target, rows)


def sheet_as_text(record: Record) -> str:
    """The sheet for a file, with no rack of an unfinished hand."""
    match, names = record.match(), [player.name for player in record.players]
    page = Writer(100, Look(colours="none", ascii=True))
    page.paragraph(f"{record.rules.game.title} to {record.rules.target}")
    for side, score in zip(side_names(record.rules, names), match.scores, strict=True):
        page.paragraph(f"{side}: {score}")
    if match.winner is not None:
        page.paragraph(match_result(match.winner, record.rules, names))
    page.line()
    write_sheet(page, Sheet.of(record), names, match if match.turn is None else None)
    lines = {code: plain for code, plain in TO_ASCII.items() if 0x2500 <= code < 0x2580}
    return page.canvas.plain_text().translate(lines)


def _label_width(names: Sequence[str]) -> int:
    return min(max(8, *map(cell_len, names)), 20) + 1


def _write_racks(
    page: Writer, racks: Sequence[Sequence[Tile]], names: Sequence[str], roomy: bool
) -> None:
    width = _label_width(names)
    in_pips = roomy and max(map(len, racks)) * _PIP_TILE_PITCH + width + 24 <= page.width
    for name, rack in zip(names, racks, strict=True):
        tiles = sorted(rack, reverse=True)
        label = [(padded(name, width - 1) + " ", BOLD)]
        total = counted(pips_in(tiles), "pip")
        if 1 < len(tiles) <= 7:
            total = f"{' + '.join(str(tile.pips) for tile in tiles)} = {total}"
        note = [(f" {total if tiles else 'no tiles left'}", MUTED)]
        if not (in_pips and tiles) or page.look.outlined:
            page.flow(label, [*(chip(tile, page.look) for tile in tiles), note])
            if roomy:
                page.line()
            continue
        y = page.rows(3)
        x = page.canvas.write(page.left, y, label) + 1
        for tile in tiles:
            draw_tile(page.canvas, x, y, tile, upright=False, size="medium", look=page.look)
            x += _PIP_TILE_PITCH
        page.canvas.write(x, y, note)


def _arithmetic(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    if not rules.game.scores_leftovers:
        return "Leftover pips do not score in this game."
    held, sides = side_pips(rules, result.racks), side_names(rules, names)
    if result.winner is None:
        return ", ".join(f"{side} {pips}" for side, pips in zip(sides, held, strict=True)) + "."
    terms = [
        f"{held[side]} from {name}" for side, name in enumerate(sides) if side != result.winner
    ]
    text = " + ".join(terms)
    subtracts = rules.subtract_own and result.went_out is None
    if subtracts:
        text += f" - {held[result.winner]} of their own"
    if len(terms) > 1 or subtracts:
        text += f" = {result.pips}"
    if result.points != result.pips:
        text += f", rounded to the nearest five: {result.points}"
    return f"Pips: {text}."


def _write_rows(page: Writer, sheet: Sheet, names: Sequence[str]) -> None:
    rules = sheet.rules
    titles = ["play"] * bool(rules.game.points_for) + ["end"] * rules.game.scores_leftovers
    cell = min((page.width - 4) // rules.sides // (len(titles) + 1), 10)
    column = cell * (len(titles) + 1)
    inks = [Ink(f"side{side}", bold=True) for side in range(rules.sides)]
    rule = ("│", Ink("faint"))
    header: list[Span] = [("    ", PLAIN)]
    for name, ink in zip(side_names(rules, names), inks, strict=True):
        name = shortened(name, column - 1)
        header += [
            rule,
            (padded(" " * ((column - 1 - cell_len(name)) // 2) + name, column - 1), ink),
        ]
    page.line(header)
    words = {"play": "in play", "end": "at end"} if cell > 8 else {}
    heads = "".join(f" {words.get(title, title)}".center(cell) for title in (*titles, "total"))
    page.line([("Hand", MUTED), *[rule, (heads[1:], MUTED)] * rules.sides])
    page.line([("────" + "┼".ljust(column, "─") * rules.sides, Ink("faint"))])
    for number, row in enumerate(sheet.rows, 1):
        spans: list[Span] = [(f"{number:>3} ", MUTED)]
        for side, ink in enumerate(inks):
            points = {"play": row.in_play[side], "end": row.at_end[side]}
            cells = "".join(f"{points[title] or '-':>4}".center(cell) for title in titles)
            spans += [rule, (cells[1:], PLAIN), (f"{row.totals[side]:>4}".center(cell), ink)]
        page.line(spans)
