import re
from datetime import date

import pytest

from dominoes_tui.catalogues import use_language
from dominoes_tui.engine import IllegalMoveError, Level
from dominoes_tui.language import in_voice
from dominoes_tui.plain.training.daily_table import result_lines
from dominoes_tui.plain.words.speech import Speech
from dominoes_tui.records import RecordError, dump_record
from dominoes_tui.records.history import saved_matches
from dominoes_tui.training.analysis import Analysis
from dominoes_tui.training.daily import RULES, Daily, DailyHand, DailyResult, daily_path, deal_for
from dominoes_tui.training.people import usual_player
from dominoes_tui.training.progress import practice_of
from dominoes_tui.ui.review.verdicts import SIGNS
from dominoes_tui.words.daily import share_line
from tests.positions import deal_of
from tests.training.matches import BLUNDER, play_daily

DAY = date(2026, 1, 1)


@pytest.mark.parametrize(
    ("day", "ours", "theirs", "boneyard", "leader"),
    [
        (
            date(2026, 1, 1),
            "6-1 2-1 4-2 6-5 1-0 6-3 4-1",
            "5-5 6-6 4-4 3-3 3-2 5-2 5-1",
            "2-0 5-0 3-1 4-3 6-2 0-0 1-1 2-2 4-0 6-0 5-4 3-0 5-3 6-4",
            1,
        ),
        (
            date(2028, 2, 29),
            "3-0 2-0 6-4 5-3 5-5 3-1 4-0",
            "4-4 5-1 6-3 6-0 5-4 1-0 2-1",
            "4-3 6-2 2-2 5-2 1-1 5-0 3-3 6-6 6-1 4-2 4-1 3-2 0-0 6-5",
            0,
        ),
    ],
)
def test_a_date_has_the_same_deal_in_every_release(day, ours, theirs, boneyard, leader):
    assert deal_for(day) == deal_of(ours, theirs, draws=boneyard, leader=leader)


def test_every_day_has_a_whole_deal_of_its_own():
    deals = {deal_for(date.fromordinal(DAY.toordinal() + days)) for days in range(365)}
    assert len(deals) == 365
    for deal in deals:
        deal.check(RULES)


def test_quitting_midway_loses_nothing_and_leaves_no_match(little_effort):
    left = play_daily(Daily(DAY, "Ann"), moves=2)
    again = Daily(DAY, "Bo")
    assert again.scene.view == left.scene.view
    assert again.scene.names == ("Ann", "Expert")
    with pytest.raises(IllegalMoveError, match="not over"):
        again.result()
    play_daily(again)
    assert [*saved_matches()] == Analysis().matches == []


def test_playing_as_the_expert_does_matches_the_expert(little_effort):
    daily = play_daily(Daily(DAY, "Ann"), Level.EXPERT)
    result = daily.result()
    assert result.own[1:] == result.expert[1:]
    assert (result.own.ours, result.own.theirs) == daily.scene.view.scores
    assert set(result.verdicts) == {"best"}
    assert "You matched the expert." in result_lines(result)
    with pytest.raises(IllegalMoveError, match="one hand"):
        daily.next_hand()


def test_the_result_is_kept_and_its_line_names_no_tile(little_effort):
    first = Daily(DAY, "Ann")
    first.ask_for_hint()
    result = play_daily(first).result()
    assert share_line(Daily(DAY, "Ann").result()) == share_line(result)
    for line in (share_line(result), share_line(result, marks=False)):
        heading, rest = line.split(": ")
        assert heading == "Dominoes daily 2026-01-01"
        assert rest.startswith(f"{result.best_found} of {len(result.verdicts)} best")
        assert rest.endswith(f"lead {result.own.lead:+}, expert {result.expert.lead:+}, with help")
        assert not re.search(r"\d-\d", rest)


def test_a_streak_counts_the_days_played_out(monkeypatch):
    monkeypatch.setattr("dominoes_tui.training.daily.decide", lambda view, *_: view.legal[0])
    monkeypatch.setattr("dominoes_tui.play.driver.decide", lambda view, *_: view.legal[0])
    monkeypatch.setattr("dominoes_tui.coach.grading.grade", lambda *_, **__: None)
    days = [
        play_daily(Daily(date(1, 1, day), "Ann"), moves=1 if day == 3 else 99)
        for day in (1, 2, 3, 4)
    ]
    assert [days[day].result().streak for day in (0, 1, 3)] == [1, 2, 1]
    (daily_path(DAY).parent / "notes.json").write_text("{")
    practice = [practice_of("ann", date(1, 1, day))[2:] for day in (2, 3, 5, 6)]
    assert practice == [(3, 2), (3, 2), (3, 1), (3, 0)]
    assert practice_of("Bo").daily_deals == 0


@pytest.mark.parametrize(
    ("lead", "cost", "luck", "sum_"),
    [
        (30, 12, ["Luck decided the score, in your favour."], "-12, luck +42, in all +30."),
        (5, 0, ["Luck decided the score, in your favour."], "0, luck +5, in all +5."),
        (-105, 14, ["Luck decided the score, against you."], "-14, luck -91, in all -105."),
        (-20, 14, [], "-14, luck -6, in all -20."),
    ],
)
def test_the_result_leads_with_the_choices_and_owns_up_to_luck(lead, cost, luck, sum_):
    own, expert = DailyHand(None, 100 + lead, 100, ()), DailyHand(None, 20, 20, ())
    result = DailyResult(DAY, own, expert, ("best", "mistake", "best"), cost, False, 1)
    first, _, _, *rest = result_lines(result)
    assert first == "You found a best move in 2 of 3 decisions."
    assert rest[: len(luck) + 1] == [*luck, f"Beside the expert's lead: your choices {sum_}"]


def test_the_signs_of_luck_and_choices_are_spoken():
    own, expert = DailyHand(None, 130, 100, ()), DailyHand(None, 20, 20, ())
    with in_voice(Speech(lambda: False)):
        heard = " ".join(result_lines(DailyResult(DAY, own, expert, ("slip",), 12, False, 1)))
    assert "your choices minus 12, luck plus 42, in all plus 30." in heard


def test_a_person_may_be_called_expert():
    assert Daily(DAY, "EXPERT").scene.names == ("Player 1", "Expert")


def test_the_names_that_nobody_chose_are_in_the_language_in_use():
    use_language("es")
    assert Daily(DAY, usual_player()).scene.names == ("Persona 1", "Experto")


def test_a_second_game_is_refused_the_open_deal():
    first = Daily(DAY, "Ann")
    with pytest.raises(RecordError, match="another copy"):
        Daily(DAY, "Ann")
    first.close()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"{", "damaged"), (b'{"format": 2}', "newer"), (dump_record(BLUNDER), "not the daily deal")],
    ids=["damaged", "newer", "another match"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(data, cause):
    daily_path(DAY).parent.mkdir(parents=True)
    daily_path(DAY).write_bytes(data)
    with pytest.raises(RecordError, match=f"2026-01-01.json: .*{cause}"):
        Daily(DAY, "Ann")
    assert daily_path(DAY).read_bytes() == data


def test_the_line_to_share_uses_no_sign_of_the_review_for_another_verdict():
    hand = DailyHand(None, 20, 20, ())
    for verdict in SIGNS:
        line = share_line(DailyResult(DAY, hand, hand, (verdict,), 0, False, 1))
        assert {each for each, sign in SIGNS.items() if sign in line} <= {verdict}
