import pytest
from textual.geometry import Region

from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.card import draw_confetti, draw_points

ARMS = {
    "down from the middle": [Region(38, 4, 4, 4), Region(38, 8, 4, 4)],
    "down to the foot": [Region(38, 8, 4, 4), Region(38, 12, 4, 4)],
    "up to the top": [Region(38, 4, 4, 4), Region(38, 0, 4, 4)],
    "into a corner": [Region(9, 0, 8, 2), Region(1, 0, 8, 2)],
}


@pytest.mark.parametrize("arm", ARMS)
@pytest.mark.parametrize("progress", [0, 0.5, 0.99])
def test_the_points_float_over_bare_felt(arm, progress):
    canvas = Canvas(80, 16, "felt")
    draw_points(canvas, ARMS[arm], "+15", progress)
    stars = [(x, y) for x in range(80) for y in range(16) if canvas.char_at(x, y) in "★+15"]
    assert len(stars) == 5
    assert not any(tile.contains(*star) for tile in ARMS[arm] for star in stars)


def test_confetti_falls_clear_of_the_words():
    canvas = Canvas(80, 12, "felt")
    for y in 4, 7:
        canvas.text(2, y, "Ann" + " " * 20 + "8 + 4 = 12 pips")
    draw_confetti(canvas, 0.5)
    fallen = [(x, y) for x in range(80) for y in range(12) if canvas.char_at(x, y) in "•✦▮"]
    assert fallen and not any(Region(2, 4, 38, 4).contains(*at) for at in fallen)
