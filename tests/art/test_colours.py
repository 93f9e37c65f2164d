from itertools import combinations
from math import dist

import pytest
from rich.color import Color

from dominoes_tui.ui.art.faces import BRIGHT, DULL, Dress, face
from dominoes_tui.ui.art.look import GOLD, Look, style_of
from dominoes_tui.ui.art.palettes import FOR_256_COLOURS, THEMES

FELTS = ("green", "blue", "red", "slate")
PIPS = [f"pip{number}" for number in range(10)]
every_theme = pytest.mark.parametrize("theme", THEMES)
every_depth = pytest.mark.parametrize("colours", ["all", "256", "16"])


def contrast(one, other):
    def light(colour):
        parts = [part / 255 for part in Color.parse(colour).get_truecolor()]
        r, g, b = (p / 12.92 if p < 0.04 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@every_theme
@every_depth
def test_every_number_and_word_stands_out_from_its_ground(theme, colours):
    pairs = [(pip, ground) for pip in PIPS for ground in ("face", "counted")]
    pairs += [(f"side{side}", ground) for side in range(4) for ground in ("rail", "backdrop")]
    pairs += [
        (ink, ground)
        for ink in ("text", "muted", "accent")
        for ground in ("backdrop", "bar", "seat")
    ]
    pairs += [(f"on_{ground}", ground) for ground in ("gold", "button", "rail", "felt", "ghost")]
    pairs += [(f"faded{number}", "dull") for number in range(10)]
    pairs += [("faded", "dull"), ("warning", "rail"), ("on_felt", "marker"), ("on_gold", "chosen")]
    for felt in FELTS:
        palette = Look(theme, colours, felt=felt).palette
        assert [pair for pair in pairs if contrast(*(palette[role] for role in pair)) < 3] == []


@every_theme
@every_depth
def test_the_rack_and_the_boneyard_stand_out_from_the_backdrop(theme, colours):
    palette = Look(theme, colours).palette
    for one, other in (
        ("face", "backdrop"),
        ("dull", "backdrop"),
        ("face", "dull"),
        ("boneyard", "backdrop"),
    ):
        assert contrast(palette[one], palette[other]) > 1.3, (one, other)


@every_depth
@pytest.mark.parametrize("theme", ["felt", "light"])
def test_each_felt_has_its_own_colour_and_a_ghost_shows_on_it(theme, colours):
    palettes = [Look(theme, colours, felt=felt).palette for felt in FELTS]
    assert len({palette["felt"] for palette in palettes}) == len(FELTS)
    assert all(palette["ghost"] != palette["felt"] for palette in palettes)


@pytest.mark.parametrize("colours", ["all", "256"])
def test_each_number_has_its_own_colour(colours):
    palette = Look("felt", colours).palette
    assert all(palette[one] != palette[other] for one, other in combinations(PIPS, 2))


@every_theme
@every_depth
@pytest.mark.parametrize("dress", [BRIGHT, DULL], ids=["bright", "dull"])
def test_a_five_and_a_six_are_far_apart_in_colour(dress, theme, colours):
    palette = Look(theme, colours).palette
    five, six = (Color.parse(palette[dress.colour_of(n)]).get_truecolor() for n in (5, 6))
    assert dist(five, six) > 100


@every_theme
@pytest.mark.parametrize(
    "dress", [BRIGHT, DULL, Dress(counted=(True, True))], ids=["bright", "dull", "counted"]
)
def test_every_number_stands_out_from_the_shaded_half_of_a_tile(dress, theme):
    look = Look(theme)
    for number in range(10):
        style = style_of(face((0, number), True, "snug", dress, look).inks[-1][0], look)
        assert contrast(style.color.name, style.bgcolor.name) >= 3, number


@pytest.mark.parametrize("theme", ["felt", "light"])
def test_the_colours_chosen_for_256_are_among_the_256(theme):
    there = {Color.from_ansi(number).get_truecolor().hex for number in range(16, 256)}
    felts = [Look(theme, "256", felt=felt).palette["felt"] for felt in FELTS]
    assert {*FOR_256_COLOURS[theme].values(), *felts} <= there


def test_with_16_colours_black_is_never_bold_since_it_would_turn_grey():
    assert style_of(GOLD, Look()).bold
    assert not style_of(GOLD, Look(colours="16")).bold
