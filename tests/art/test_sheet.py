import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from textual.geometry import Region

from dominoes_tui.engine import Rules
from dominoes_tui.play.replay import Replay
from dominoes_tui.play.session import Session
from dominoes_tui.records import load_record
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.look import TO_ASCII, Look
from dominoes_tui.ui.sheet.marks import SideScores, draw_houses, draw_tallies, draw_track
from dominoes_tui.ui.sheet.pages import first_page
from dominoes_tui.ui.sheet.pegboard import NARROWEST, draw_pegboard
from dominoes_tui.words.results import hand_account
from dominoes_tui.words.sheet import every_hand
from tests.positions import random_record
from tests.ui.sitting import dealt


def drawn(draw, totals, target, width=24, height=3):
    canvas = Canvas(width, height + 1)
    draw(canvas, Region(0, 0, width, height), SideScores(totals, target, totals[-1]))
    return canvas


def inked(canvas, colour):
    rows = zip(canvas.chars, canvas.inks, strict=True)
    return "".join(c for row in rows for c, ink in zip(*row, strict=True) if ink.colour == colour)


def test_a_house_is_a_cross_and_four_xs_and_this_hands_strokes_are_red():
    canvas = drawn(draw_houses, [0, 55, 67], 150, width=21)
    assert canvas.plain_text().splitlines() == [
        " ╳ ┃ ╳  ╱ ┃      ╎",
        " ━━╋━━  ━━╋━━  ╌╌╎╌╌",
        " ╳ ┃ ╳    ┃      ╎",
        "  50     100    150",
    ]
    assert inked(canvas, "red_pen") == "╱┃╋┃"


@pytest.mark.parametrize("score", range(0, 1001, 35))
def test_the_house_in_use_is_in_view_with_a_stroke_for_each_five(score):
    text = drawn(draw_houses, [0, score], 1000, width=29).plain_text()
    before = int(text.splitlines()[-1].split()[0]) - 50
    strokes = text.count("╱") + 2 * text.count("╳") + text.count("━") // 4 + text.count("╋")
    assert before + 5 * strokes == score


def test_tallies_are_crossed_in_fives():
    canvas = drawn(draw_tallies, [0, 5, 6], 6)
    assert canvas.plain_text().splitlines()[1].split() == ["━╋━╋━╋━╋━", "┃"]
    assert inked(canvas, "red_pen") == "┃┃┃"


def test_each_hand_on_the_track_is_as_long_as_its_points():
    middle = drawn(draw_track, [0, 20, 20, 60], 100, width=25).plain_text().splitlines()[1]
    assert middle == " │20 │  40   │╌╌╌╌╌╌╌║"


@pytest.mark.parametrize(
    ("target", "width"), [*product((1, 61, 100, 121, 1000), (NARROWEST, 58, 90))]
)
def test_each_peg_stands_in_the_hole_of_its_score(target, width):
    for score in {*range(1, target + 1, 13), target}:
        rows = drawn(draw_pegboard, [0, score - 1, score], target, width).plain_text().splitlines()
        *holes, last = next(row for row in rows if "●" in row).split()
        assert int(last) - len("".join(holes).partition("●")[2]) == score


TABLES = [
    *product(("all-fives", "fives-and-threes", "draw"), (2, 3, 4), ({}, {"target": 1000})),
    *product(("all-fives", "fives-and-threes"), (4,), ({"teams": True},)),
    *product(("jamaican", "cut-throat", "cuban", "dominican"), (4,), ({},)),
]


@pytest.mark.parametrize(("game", "seats", "house"), TABLES)
def test_every_side_and_the_hand_just_played_are_in_view_at_every_size(game, seats, house):
    replay = Replay(random_record(1, Rules.of(game, seats, house), most_hands=12))
    scene = replay.scene_at(replay.last_place)
    for width, rows in ((79, 22), (99, 28), (119, 38), (132, 53)):
        page = first_page(scene, replay.sheet, "", width, rows, Look(ascii=True))
        in_view = page.plain_text().splitlines()[:rows]
        cells = (
            cell
            for line in in_view
            for cell in line.split("│")[not scene.rules.teams :][: 1 + scene.rules.teams]
        )
        totals = [
            int(cell.split()[-1])
            for cell in cells
            if re.match(f" *{scene.view.hand}  .*\\d ?$", cell)
        ]
        assert totals == list(scene.view.scores)
        assert hand_account(scene)[0] in " ".join(" ".join(in_view).split())
        assert page.plain_text().translate(TO_ASCII).isascii()
    table = every_hand(replay.sheet, ["A name twenty long.."] * seats, 76)
    assert len(table) == 2 + scene.view.hand and max(map(len, table)) <= 76


def test_the_side_that_wins_a_hand_and_goes_back_to_0_is_told_so_too():
    replay = Replay(load_record(Path(__file__).parents[1] / "cases/more-rules/love.json"))
    for width in 79, 119:
        page = first_page(replay.scene_at(replay.last_place), replay.sheet, "", width, 38, Look())
        assert len(re.findall("back to 0  ", page.plain_text())) == 2


@pytest.mark.parametrize(
    ("look", "key"),
    [(Look(), ["red"]), (Look("contrast"), ["yellow"]), (Look(colours="none"), [])],
)
def test_the_key_to_this_hand_names_its_colour_and_is_no_heading(look, key):
    replay = Replay(random_record(1, Rules.of("block", 4), most_hands=2))
    page = first_page(
        replay.scene_at(replay.last_place), replay.sheet, "", 79, 22, look
    ).plain_text()
    assert re.findall(r"(\w*):? this hand", page) == key


def sheet_of(record, size=(79, 22)):
    session = Session(record)
    page = first_page(session.scene, session.sheet, "", *size, Look(colours="none"))
    return page.plain_text()


def words_of(record, size=(79, 22)):
    return " ".join(sheet_of(record, size).split())


@pytest.mark.parametrize(
    ("record", "lines"),
    [
        (
            dealt("all-fives", "6-6", "6-5", "1-1", moves=["6-6"]),
            [
                "Ann went out and scores 15",
                "11 from Bo + 2 from Cy = 13, rounded to the nearest five: 15",
            ],
        ),
        (
            dealt("block", "6-6 1-0", "5-5 4-4", moves=["6-6"], subtract_own=True),
            [
                "Blocked: Ann holds the fewest pips and scores 17",
                "18 from Bo - 1 of their own = 17",
                "10 + 8 = 18 pips",
            ],
        ),
        (
            dealt("block", "6-6 2-1", "3-0 0-0", moves=["6-6"]),
            ["a tie for the fewest pips: nobody scores", "Ann 3, Bo 3"],
        ),
        (
            dealt("block", "6-6", "5-5", "4-4", "1-0", moves=["6-6"], teams=True),
            ["Ann went out: Ann & Cy score 11", "11 from Bo & Di"],
        ),
        (
            dealt("all-fives", "5-5 1-1", "6-5 2-2", moves=["5-5"], target=10),
            ["Ann wins the match", "no leftover pips count"],
        ),
    ],
)
def test_the_sheet_shows_who_won_the_hand_and_the_arithmetic(record, lines):
    assert [line for line in lines if line not in words_of(record)] == []


def test_partners_have_a_column_each_with_its_total_at_the_foot():
    record = dealt("dominican", "6-6", "5-5", "4-4", "1-0", moves=["6-6"])
    rows = [" ".join(row.split()) for row in sheet_of(record).splitlines()]
    assert rows[0] == "Ann & Cy │ Bo & Di"
    assert rows[3] == "1 went out 19 19 │ 1 – 0"
    assert "needs 181 19 │ needs 200 0" in rows[4:8]


def test_six_love_is_stamped_in_the_beaten_sides_column():
    record = dealt("jamaican", "6-6", "5-5", "4-4", "1-0", moves=["6-6"], target=1)
    [stamped] = [row for row in sheet_of(record).splitlines() if "O N E   L O V E" in row]
    assert stamped.index("│") < stamped.index("O N E")


@pytest.mark.parametrize("teams", [False, True])
def test_late_in_a_long_match_the_sheet_opens_on_the_hand_just_played(teams):
    rules = Rules.of("fives-and-threes", 4, {"target": 1000, "hand_size": 2, "teams": teams})
    sheet = sheet_of(random_record(1, rules, most_hands=101))
    assert len(re.findall(r"(?m)(^|│) +101  ", sheet)) == rules.sides


@pytest.mark.parametrize("teams", [True, False])
def test_each_of_four_racks_stays_on_one_row_with_its_sum(teams):
    racks = "6-6 4-1 2-0", "4-4 3-2 3-1", "2-2 2-1 1-1", "5-5 5-2 4-2"
    sheet = sheet_of(dealt("block", *racks, moves=["6-6"], teams=teams))
    for name, total in ("Ann", 7), ("Bo", 17), ("Cy", 9), ("Di", 23):
        assert re.search(f"{name} +\\[[^=\\n]*= {total} pips", sheet)


@pytest.mark.parametrize(("game", "target"), [("fives-and-threes", 2), ("all-fives", 10)])
def test_pips_that_do_not_count_are_not_added_up(game, target):
    words = words_of(dealt(game, "5-5 1-1", "6-5 2-2", moves=["5-5"], target=target))
    assert "The target was reached in play" in words
    assert words.count("pips") == (game == "all-fives")


def test_a_childs_sheet_has_no_sums():
    record = dealt("draw", "6-6", "2-2", moves=["6-6"], hand_scores="one", target=3)
    assert "4 pips" in words_of(record)
    assert not re.search("pips|point for", words_of(replace(record, for_a_child=True)))
