"""The marks on the line, and the words that are laid beside it."""

import pytest
from textual.geometry import Offset, Region

from dominoes_tui.engine import Rules
from dominoes_tui.layout import lay_out
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.card import clear_spot, draw_card
from dominoes_tui.ui.art.line import draw_line, on_the_way
from dominoes_tui.ui.art.look import Look
from dominoes_tui.words.grammar import Note
from tests.layout.hands import built_hand

FELT = (78, 16)
NOTE = Note("Hint: 4-3", "After it you go out first 6 times in 10, and after 1-1, 4 in 10.")


def drawn(line, look=Look(), **more):  # noqa: B008
    canvas, layout = Canvas(*FELT, "felt"), lay_out(line, *FELT)
    draw_line(canvas, Offset(), line, layout, look, show_count=True, **more)
    return canvas, [Region(*placed.rect) for placed in layout.tiles]


def cells(area):
    return [(x, y) for y in area.line_range for x in area.column_range]


@pytest.mark.parametrize("game", ["draw", "all-fives"])
def test_each_face_holds_its_pips_and_nothing_else_and_joined_halves_match(game):
    line = built_hand(1, Rules.of(game), 12)[-1]
    canvas, tiles = drawn(line)
    pips = []
    for laid, tile in zip(line.laid, tiles, strict=True):
        face = cells(tile.shrink((0, 1, 1, 0)))
        assert {canvas.char_at(*at) for at in face} <= set(" •│")
        assert sum(canvas.char_at(*at) == "•" for at in face) == sum(laid.tile)
        pips.append([(x, y) for x, y in face if canvas.inks[y][x].colour.startswith("pip")])
    for laid, placed, mine in list(zip(line.laid, lay_out(line, *FELT).tiles, pips, strict=True))[
        1:
    ]:
        pairs = [(one, other) for one in mine for other in pips[placed.joined_to]]
        gaps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairs]
        met = [pair for pair, gap in zip(pairs, gaps, strict=True) if gap == min(gaps)]
        assert {f"pip{laid.inner}"} in [{canvas.inks[y][x].colour for x, y in pair} for pair in met]


def test_only_the_last_tile_has_a_ring():
    for line in built_hand(2, Rules.of("all-fives"), 8):
        canvas, tiles = drawn(line)
        ring = [(x, y) for x, y in cells(Region(0, 0, *FELT)) if canvas.inks[y][x].colour == "last"]
        assert ring and all(tiles[-1].grow((1, 0, 0, 1)).contains(*at) for at in ring)


@pytest.mark.parametrize("colours", ["all", "none"])
def test_the_foot_of_a_tile_shows_the_side_that_laid_it(colours):
    line, sides = built_hand(1, Rules.of("draw"), 7)[-1], [0, 1, 1, 0, 1, 0, 1]
    canvas, tiles = drawn(line, Look(colours=colours), sides=sides)
    for side, tile in zip(sides, tiles, strict=True):
        x, y = tile.x + 1, tile.bottom - 1
        if colours == "none":
            assert (canvas.char_at(x, y) == "═") == side
        else:
            assert canvas.inks[y][x].colour == f"side{side}"


def test_a_card_is_drawn_whole_and_clear_of_the_line_or_not_at_all():
    roomy = []
    for game in "draw", "all-fives":
        for line in built_hand(1, Rules.of(game))[3::4]:
            canvas, tiles = drawn(line)
            ends = [Region(*marker) for marker in lay_out(line, *FELT).markers.values()]
            roomy.append(draw_card(canvas, NOTE, tiles, ends))
            assert all(word in canvas.plain_text() for word in NOTE.text.split()) == roomy[-1]
            covered = (at for area in (*tiles, *ends) for at in cells(area))
            assert not any(canvas.inks[y][x].on == "bar" for x, y in covered)
    assert sum(roomy) > 6 and not all(roomy)


def test_a_card_keeps_a_column_from_a_label():
    for x in range(1, 14):
        canvas, label = Canvas(*FELT, "felt"), Region(x, 0, 3, FELT[1])
        draw_card(canvas, NOTE, [], [label])
        assert all(canvas.inks[y][x].on == "felt" for x, y in cells(label.grow((0, 1, 0, 1))))


def test_a_long_label_moves_off_the_tile_beyond_its_ghost():
    ghost, beyond, other = Region(20, 6, 7, 2), Region(28, 6, 3, 2), Region(33, 5, 4, 5)
    spot = clear_spot(Canvas(*FELT), 14, beyond, ghost, [ghost, other])
    assert not spot.overlaps(ghost) and not spot.overlaps(other)
    assert spot.overlaps(ghost.grow((2, 2, 2, 2)))


def test_a_line_that_slides_starts_where_it_was_and_ends_where_it_will_lie():
    line = built_hand(1, Rules.of("draw"), 5)[-1]
    before, after = lay_out(line, 78, 16), lay_out(line, 94, 16)
    lefts = [on_the_way(before, after, progress).tiles[0].rect.x for progress in (0, 0.5, 1)]
    assert lefts == [before.tiles[0].rect.x + step for step in (0, 4, 8)]
