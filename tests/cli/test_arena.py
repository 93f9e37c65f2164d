import json

from dominoes_tui.cli import main

SHORT = ["arena", "--game", "block", "--target", "20", "--matches", "6", "--jobs", "1"]


def test_json_gives_each_sides_wins_and_interval(capsys):
    assert main([*SHORT, "--seats", "casual,beginner", "--json"]) == 0
    out, err = capsys.readouterr()
    sides = json.loads(out)["sides"]
    assert [side["levels"] for side in sides] == [["casual"], ["beginner"]]
    assert sum(side["wins"] for side in sides) == 6
    assert all(side["interval"][0] <= side["rate"] <= side["interval"][1] for side in sides)
    assert sides[0]["points"] == -sides[1]["points"] != 0
    assert err == ""


def test_text_and_json_give_the_same_points_a_hand_and_margin(capsys):
    arguments = [*SHORT, "--seats", "casual,beginner", "--matches", "20"]
    main([*arguments, "--json"])
    casual, _ = json.loads(capsys.readouterr().out)["sides"]
    main(arguments)
    _, heading, row, _ = capsys.readouterr().out.splitlines()
    assert heading.endswith("points a hand")
    assert row.endswith(f"{casual['points']:+.2f} +/- {casual['margin']:.2f}")


def test_partners_share_a_line(capsys):
    assert main([*SHORT, "--seats", "casual,beginner,casual,beginner", "--rule", "teams=true"]) == 0
    assert "casual + casual" in capsys.readouterr().out


def test_one_seat_is_refused(capsys):
    assert main([*SHORT, "--seats", "casual"]) == 1
    assert "2 to 4 players" in capsys.readouterr().err


def test_a_match_without_end_is_given_up_and_reported(capsys, monkeypatch):
    for module in ("arena", "cli.arena"):
        monkeypatch.setattr(f"dominoes_tui.{module}.MOST_HANDS", 20)
    endless = "arena --game all-fives --rule hand_size=1 --rule entry=50 --matches 1 --seats"
    assert main([*endless.split(), "beginner,beginner"]) == 0
    assert "1 match given up as unfinished after 20 hands" in capsys.readouterr().out
    assert main([*endless.split(), "beginner,beginner", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["unfinished"], [side["wins"] for side in report["sides"]]) == (1, [0, 0])
