import re
from io import BytesIO
from itertools import chain, product
from math import dist

import pytest
from PIL import Image, ImageColor, ImageDraw
from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from dominoes_tui.engine import Tile
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.faces import BRIGHT, DULL, HALF, Dress, chip, face
from dominoes_tui.ui.art.look import Ink, Look, style_of
from dominoes_tui.ui.art.painter import paint
from dominoes_tui.ui.art.palettes import THEMES
from dominoes_tui.ui.art.pictures import PLACEHOLDER, numbered
from dominoes_tui.ui.art.sample import draw_sample
from dominoes_tui.ui.art.tiles import draw_back, draw_tile

PICTURES = Look("contrast", pictures=True)
either_way = pytest.mark.parametrize("upright", [False, True])


def picture_of(halves, upright, size, dress=Dress(), look=PICTURES):  # noqa: B008
    canvas = Canvas(20, 10)
    draw_tile(canvas, 0, 0, halves, upright=upright, size=size, look=look, dress=dress)
    (number,) = canvas.pictures
    return numbered(number)


def pips_in(png):
    """The bounding box of each dark blot that is not the divider."""
    image = Image.open(BytesIO(png))
    white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    dark = Image.composite(white.convert("L"), Image.new("L", image.size, 255), solid)
    dark, boxes = dark.point(lambda level: 255 * (level < 90)), []
    while (at := dark.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(dark, (at % dark.width, at // dark.width), 100)
        left, top, right, bottom = dark.point(lambda level: level == 100).getbbox()
        boxes.append(Region.from_corners(left, top, right, bottom))
        dark = dark.point(lambda level: 255 * (level == 255))
    return [box for box in boxes if max(box.size) < 3 * min(box.size)]


def marks_on(halves, upright, size, look):
    drawn = face(halves, upright, size, BRIGHT, look).plain_text().replace("●", "•")
    return "".join(char for char in drawn if char not in " │─\n")


@either_way
@pytest.mark.parametrize("size", ["snug", "medium", "true", "large"])
@pytest.mark.parametrize("highest", [6, 9])
def test_a_set_is_all_in_pips_or_where_its_highest_would_crowd_all_in_digits(
    highest, size, upright
):
    look, crowded = Look().for_set(highest), highest == 9 and size in ("snug", "medium")
    for one, other in product(range(highest + 1), repeat=2):
        expected = f"{one}{other}" if crowded else "•" * (one + other)
        assert marks_on((one, other), upright, size, look) == expected


def test_pips_and_a_digit_never_share_a_tile_even_if_the_set_was_not_named():
    assert marks_on((8, 2), False, "snug", Look()) == "82"


def test_a_sample_of_a_double_nine_set_is_all_in_digits_where_nine_pips_have_no_room():
    canvas = Canvas(40, 6)
    draw_sample(canvas, Offset(), (9, 4, 2), "medium", Look())
    assert re.findall(r"[\d•]", canvas.plain_text()) == list("9442")


@pytest.mark.parametrize("size", ["slim", "small", "snug"])
def test_flat_and_upright_pictures_agree_on_pips_or_digits_at_any_font_size(size):
    styles = set()
    for cell in map(Size, range(4, 16), range(8, 32, 2)):
        in_digits = {
            paint(picture_of((5, 2), upright, size), cell)
            == paint(picture_of((5, 2), upright, size, look=PICTURES._replace(digits=True)), cell)
            for upright in (False, True)
        }
        assert len(in_digits) == 1, cell
        styles |= in_digits
    assert styles == {False, True}


@pytest.mark.parametrize("theme", THEMES)
def test_a_dull_tile_has_a_colour_for_each_number_in_characters_and_in_pictures(theme):
    look = Look(theme, pictures=True)
    five, six = (look.palette[ink.colour] for _, ink in chip(Tile(6, 5), look, DULL)[3::-2])
    drawn = face((5, 6), False, "snug", DULL, look).inks[0]
    assert five != six and [look.palette[drawn[x].colour] for x in (0, -1)] == [five, six]
    painted = Image.open(
        BytesIO(paint(picture_of((5, 6), False, "large", DULL, look), Size(10, 20)))
    )
    colours = {colour[:3] for _, colour in painted.getcolors(100_000)}
    for wanted in five, six:
        assert min(dist(ImageColor.getrgb(wanted), colour) for colour in colours) < 30


@either_way
@pytest.mark.parametrize("size", HALF)
def test_a_pip_that_fills_its_cell_touches_no_other_pip_and_no_edge(size, upright):
    for number in range(10):
        for row in face((number, number), upright, size, Dress(), Look()).chars:
            assert not re.search(r"\S●|●\S", f"|{''.join(row)}|")


@pytest.mark.parametrize("size", ["snug", "medium"])
def test_an_underline_that_divides_a_tile_is_one_unbroken_colour(size):
    inks = face((2, 5), True, size, Dress(counted=(True, False)), Look()).inks
    assert [{ink.underline for ink in row} for row in inks] == [{False}, {True}, {False}, {False}]
    assert len(set(inks[1])) == 1


def ground_of(ink, look):
    """A cell's ground, where it is sure to be shown exactly. Fewer colours may round two to one."""
    return style_of(ink, look).bgcolor if look.colours == "all" else None


@pytest.mark.parametrize("size", HALF)
@pytest.mark.parametrize("style", [{}, {"digits": True}, {"ascii": True}], ids=str)
@pytest.mark.parametrize("colours", ["all", "256", "16", "none"])
def test_an_upright_tile_is_divided_with_every_attribute_dropped(colours, style, size):
    dresses = [BRIGHT, DULL, Dress(counted=(True, True)), Dress("ghost"), Dress("chosen")]
    for theme, dress, halves in product(THEMES, dresses, product(range(7), repeat=2)):
        look = Look(theme, colours, **style)
        drawn = face(halves, True, size, dress, look)
        middle = (drawn.height - 1) // 2, drawn.height // 2
        text = "".join(char for row in middle for char in drawn.chars[row])
        above, below = ({ground_of(ink, look) for ink in drawn.inks[row]} for row in middle)
        only_one_reading = set(drawn.plain_text()) == set("•\n")
        assert set(text) & set("─╌_▔") or above.isdisjoint(below) or only_one_reading, halves


def test_no_look_asks_for_a_double_underline_since_tmux_then_drops_the_single_one_too():
    for colours in "all", "256", "16", "none":
        look = Look(colours=colours)
        inks = chain(*face((6, 5), True, "snug", BRIGHT, look).inks)
        assert not any(style_of(ink, look).underline2 for ink in inks)


@either_way
@pytest.mark.parametrize("size", ["small", "medium", "large"])
@pytest.mark.parametrize("cell", [Size(8, 17), Size(10, 24)])
def test_a_picture_has_as_many_round_pips_as_its_number(size, upright, cell):
    for number in range(10):
        pips = pips_in(paint(picture_of((number, 0), upright, size), cell))
        assert len(pips) == number
        assert all(abs(pip.width - pip.height) <= 1 for pip in pips)


@either_way
def test_the_first_half_is_on_the_left_or_on_top(upright):
    png = paint(picture_of((1, 0), upright, "large"), Size(10, 20))
    (pip,) = pips_in(png)
    assert pip.center[upright] < Image.open(BytesIO(png)).size[upright] / 2


@either_way
@pytest.mark.parametrize("size", HALF)
def test_a_picture_takes_the_cells_of_a_character_tile_and_its_edge(size, upright):
    characters, pictures = Canvas(20, 10), Canvas(20, 10)
    area = draw_tile(characters, 2, 1, (6, 5), upright=upright, size=size, look=Look())
    assert draw_tile(pictures, 2, 1, (6, 5), upright=upright, size=size, look=PICTURES) == area
    for y, row in enumerate(pictures.chars):
        assert cell_len("".join(row)) == 20
        for x, cell in enumerate(row):
            assert cell.startswith(PLACEHOLDER) == area.grow((0, 1, 1, 0)).contains(x, y)


@pytest.mark.parametrize("x", [-20, -3, 4, 17, 20])
def test_a_picture_is_clipped_at_the_sides_and_keeps_the_ground_behind_it(x):
    wide, narrow = Canvas(60, 3, "felt"), Canvas(20, 3, "felt")
    for canvas, left in ((wide, 20), (narrow, 0)):
        canvas.text(left, 0, " ", Ink(on="rail"))
        draw_tile(canvas, left + x, 0, (6, 5), upright=False, size="small", look=PICTURES)
    assert narrow.chars == [row[20:40] for row in wide.chars]
    assert narrow.inks == [row[20:40] for row in wide.inks]
    assert [ink.on for ink in narrow.inks[0][:2]] == ["rail", "felt"]


def test_a_picture_is_whole_where_only_the_face_has_room():
    canvas = Canvas(5, 4)
    draw_tile(canvas, 0, 0, (6, 5), upright=True, size="medium", look=PICTURES)
    picture = numbered(*canvas.pictures)
    assert (picture.columns, picture.rows) == (5, 4)


@pytest.mark.parametrize("cell", [Size(2, 2), Size(5, 9), Size(9, 9), Size(21, 47)])
def test_a_picture_fills_its_cells_exactly_at_any_font_size(cell):
    canvas = Canvas(20, 10)
    draw_back(canvas, Region(0, 0, 1, 1), PICTURES)
    pictures = [numbered(*canvas.pictures)]
    dress = Dress(edge="gold", ringed=True, counted=(True, False))
    for size in HALF:
        pictures += [picture_of((9, 8), upright, size, dress) for upright in (False, True)]
    for picture in pictures:
        image = Image.open(BytesIO(paint(picture, cell)))
        assert image.size == (picture.columns * cell.width, picture.rows * cell.height)


def test_every_dress_theme_and_digits_look_different():
    dresses = [Dress(), Dress(edge="gold"), Dress(edge="last"), Dress(ringed=True)]
    dresses += [Dress(counted=(True, False)), Dress(counted=(False, True)), Dress(dashed=True)]
    looks = [Look(theme, pictures=True) for theme in ("felt", "light", "contrast")]
    looks.append(Look(digits=True, pictures=True))
    pictures = [picture_of((5, 5), True, "small", d, look) for d in dresses for look in looks]
    assert len({paint(picture, Size(10, 20)) for picture in pictures}) == len(pictures)


def test_a_one_row_tile_is_all_ground_so_that_line_spacing_cannot_fray_it():
    assert {ink.on for _, ink in chip(Tile(6, 4), Look())} == {"face"}
