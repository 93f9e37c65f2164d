import pytest

from dominoes_tui.engine import IllegalMoveError, Passed, Played, Player, Rules
from dominoes_tui.play.scene import Phase
from dominoes_tui.play.session import Session
from dominoes_tui.records import Record, load_record
from dominoes_tui.records.store import MatchFile, matches_folder
from tests.positions import moves, recorded, tiles

RACKS = ("6-5 4-3 1-1", "5-4 3-2 2-2")
LAST_TILE = ("5-5", "4-1")


def sitting(game, *racks, **more):
    return Session(recorded(game, *racks, **more), MatchFile())


def play(session, text):
    for move in moves(text):
        session.show_rack()
        if session.phase is Phase.COMPUTER:
            turn = session.computer_turn()
            turn._move = move
            turn.make()
        else:
            session.play(move)
    return session


def new_match():
    return Session(Record.start(Rules.of("sniff"), [Player("Ann"), Player("Bo")], 7), MatchFile())


def saved_moves(session):
    return [str(move) for move in load_record(session.path).hands[-1].moves]


class TestHandOver:
    def test_a_match_opens_covered_and_nothing_can_be_played_unseen(self):
        session = sitting("draw", *RACKS)
        assert (session.phase, session.scene.view.rack, session.scene.view.legal) == (
            Phase.COVERED,
            (),
            (),
        )
        with pytest.raises(IllegalMoveError, match="show your tiles first"):
            session.play(*moves("6-5"))

    def test_the_rack_is_covered_before_anyone_hears_of_the_play(self):
        session, seen = sitting("draw", *RACKS), []
        session.subscribe(lambda events: seen.append(session.scene.view.rack))
        play(session, "6-5").show_rack()
        assert seen == [tiles(RACKS[0]), (), tiles(RACKS[1])]

    def test_a_player_can_cover_their_own_rack(self):
        session, heard = sitting("draw", *RACKS), []
        session.show_rack()
        session.subscribe(heard.append)
        session.cover_rack()
        assert heard == [()]
        assert (session.phase, session.scene.waiting_for, session.scene.view.rack) == (
            Phase.COVERED,
            0,
            (),
        )

    def test_drawing_keeps_the_rack_shown(self):
        session = play(sitting("sniff", *RACKS, draws="6-6"), "6-5, draw")
        assert (session.phase, session.scene.view.rack) == (Phase.PERSON, tiles(f"{RACKS[1]} 6-6"))

    def test_one_person_alone_always_sees_their_own_rack_and_never_the_computers(self):
        session = sitting("draw", *RACKS, bots=[1])
        assert session.phase is Phase.PERSON
        play(session, "6-5").show_rack()
        assert (session.phase, session.scene.view.rack) == (Phase.COMPUTER, tiles("4-3 1-1"))
        turn = session.computer_turn()
        turn.think()
        turn.make()
        assert saved_moves(session) == ["6-5", "5-4 right"]

    def test_hidden_tiles_are_given_out_by_no_other_way(self):
        session = sitting("draw", *RACKS)
        assert session.scene.face_up is None
        with pytest.raises(IllegalMoveError, match="not a computer player's turn"):
            session.computer_turn()

    def test_a_person_cannot_move_for_the_computer(self):
        session = play(sitting("draw", *RACKS, bots=[1]), "6-5")
        with pytest.raises(IllegalMoveError, match="the computer's turn"):
            session.play(*moves("1-0 right"))

    def test_a_move_thought_of_before_a_take_back_is_not_made(self):
        session = play(sitting("draw", *RACKS, bots=[1]), "6-5")
        turn = session.computer_turn()
        turn.think()
        session.take_back()
        turn.make()
        assert saved_moves(session) == []

    def test_a_refused_move_changes_nothing(self):
        session = sitting("draw", *RACKS)
        with pytest.raises(IllegalMoveError, match="not in your rack"):
            play(session, "5-4")
        assert (session.phase, saved_moves(session)) == (Phase.PERSON, [])


class TestForcedPasses:
    def test_a_forced_pass_is_made_announced_and_saved(self):
        session, heard = sitting("block", "6-6 1-1", "4-3 2-2", "6-5 0-0"), []
        session.subscribe(heard.extend)
        play(session, "6-6")
        assert [*map(type, heard)] == [Played, Passed]
        assert (session.scene.waiting_for, saved_moves(session)) == (2, ["6-6", "pass"])

    def test_they_go_on_until_the_hand_is_blocked_even_on_resuming(self):
        session = sitting("block", "6-6 1-1", "4-3 2-2", play="6-6")
        assert (session.phase, session.scene.view.scores) == (Phase.HAND_ENDED, (11, 0))

    def test_a_computer_player_makes_its_own(self):
        assert sitting("block", "6-6 1-1", "4-3 2-2", play="6-6", bots=[1]).phase is Phase.COMPUTER

    def test_no_pass_is_forced_on_a_player_who_may_call_muggins(self):
        session = sitting("sniff", "5-5 5-1", "4-3 2-2", play="5-5", claim=True, drawing="never")
        assert session.scene.waiting_for == 1
        assert saved_moves(play(session, "muggins")) == ["5-5", "muggins", "pass"]
        assert session.scene.view.rack == ()


class TestTakingBack:
    def test_a_mislaid_tile_comes_back_covered_with_its_points_undone(self):
        session = play(sitting("sniff", "5-5 1-1", "5-4 2-2"), "5-5")
        assert session.scene.can_take_back
        session.take_back()
        assert (session.phase, session.scene.waiting_for, saved_moves(session)) == (
            Phase.COVERED,
            0,
            [],
        )
        assert (session.sheet.rows[0].totals, session._record.assisted) == ([0, 0], False)

    def test_the_draws_before_it_stay_and_it_works_once(self):
        session = play(sitting("sniff", *RACKS), "6-5, draw, 5-4 right")
        session.take_back()
        assert (saved_moves(session), session.scene.can_take_back) == (["6-5", "draw"], False)

    def test_not_once_the_next_rack_has_been_shown(self):
        session = play(sitting("draw", *RACKS), "6-5")
        session.show_rack()
        session.cover_rack()
        with pytest.raises(IllegalMoveError, match="only a tile just laid"):
            session.take_back()

    @pytest.mark.parametrize(
        ("game", "racks", "more", "text"),
        [
            ("block", ("6-5 6-1", "4-3 2-2"), {}, "6-5"),
            ("block", LAST_TILE, {}, "5-5"),
            ("sniff", RACKS, {"claim": True}, "6-5 call 10"),
            ("draw", (*RACKS, "6-6 0-0 1-0"), {"bots": [1]}, "6-5, 5-4 right"),
            ("sniff", RACKS, {"bots": [1]}, "6-5, 5-4 right, draw"),
            ("block", ("6-5 1-1", "5-4 4-3"), {"bots": [1]}, "6-5, 5-4 right, 4-3 right"),
        ],
        ids=[
            "a pass",
            "the end of the hand",
            "a call",
            "a computer's move at a shared table",
            "one's own draw",
            "the computer going out",
        ],
    )
    def test_not_after(self, game, racks, more, text):
        assert not play(sitting(game, *racks, **more), text).scene.can_take_back

    def test_alone_the_computers_answer_is_undone_too_and_the_match_is_marked(self):
        session = play(sitting("sniff", *RACKS, bots=[1]), "6-5, draw, 5-4 right")
        session.take_back()
        assert (session.phase, session.scene.view.rack_sizes) == (Phase.PERSON, (3, 3))
        assert load_record(play(session, "4-3").path).assisted


class TestLastCall:
    def test_the_next_person_may_call_muggins_on_the_last_tile(self):
        session = play(sitting("sniff", *LAST_TILE, claim=True), "5-5")
        assert (session.phase, session.scene.waiting_for) == (Phase.LAST_CALL, 1)
        play(session, "muggins")
        assert (session.phase, session.scene.view.scores) == (Phase.HAND_ENDED, (5, 10))

    def test_a_call_let_go_cannot_be_made_after_seeing_the_sheet(self):
        session = play(sitting("sniff", *LAST_TILE, claim=True), "5-5")
        session.let_go()
        assert session.phase is Phase.HAND_ENDED
        with pytest.raises(IllegalMoveError, match="the hand is over"):
            play(session, "muggins")
        session.next_hand()
        session.show_rack()
        session.play(session.scene.view.legal[0])
        assert session.phase is Phase.LAST_CALL

    def test_a_computer_player_gets_its_last_call_too(self):
        session = play(sitting("sniff", *LAST_TILE, claim=True, bots=[1]), "5-5")
        turn = session.computer_turn()
        turn.think()
        turn.make()
        assert saved_moves(session) == ["5-5", "muggins"]

    def test_letting_it_go_ends_a_match_that_waited_for_it(self):
        session = sitting("sniff", "6-6", "6-5", claim=True, finish_hand=True, target=10)
        assert play(session, "6-6").phase is Phase.LAST_CALL
        session.let_go()
        assert load_record(session.path).match().winner == 0


class TestSaving:
    def test_a_match_is_saved_from_its_first_deal(self):
        session = new_match()
        assert load_record(session.path) == session._record
        assert len(session._record.hands) == 1

    def test_quitting_and_resuming_at_every_step_changes_no_deal(self):
        def played(resuming):
            session = new_match()
            while len(session._record.hands) < 3:
                session.show_rack()
                if session.phase is Phase.HAND_ENDED:
                    session.next_hand()
                else:
                    session.play(session.scene.view.legal[0])
                if resuming:
                    session.close()
                    file, record = MatchFile.open(session.path)
                    session = Session(record, file)
                    assert session.scene.view.rack == ()
            return session._record

        assert played(resuming=True) == played(resuming=False)

    @pytest.mark.parametrize("retry", [lambda session: play(session, "5-4 right"), Session.close])
    def test_play_goes_on_without_a_folder_and_saving_is_tried_again(self, home, retry):
        home.write_text("in the way")
        session = play(sitting("draw", *RACKS), "6-5")
        assert session.save_problem in ("not a directory", "file already exists")
        home.unlink()
        retry(session)
        assert (session.save_problem, load_record(session.path)) == (None, session._record)

    def test_a_closed_session_writes_nothing_more(self):
        session = sitting("draw", *RACKS)
        session.close()
        assert saved_moves(play(session, "6-5")) == []
        assert len([*matches_folder().iterdir()]) == 1
