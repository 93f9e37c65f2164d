import shutil

import pytest

from dominoes_tui.play.session import Session
from dominoes_tui.records import load_record
from tests.platforms import posix_only
from tests.records.saves import FINISHED, UNFINISHED, saved


def test_a_match_whose_file_was_deleted_is_saved_again_on_leaving():
    session = Session.resume(saved("a.json", UNFINISHED))
    session.path.unlink()
    session.close()
    assert (session.save_problem, load_record(session.path)) == (None, UNFINISHED)


@posix_only
def test_a_match_that_cannot_be_saved_again_says_so_and_can_be_kept_elsewhere(home, tmp_path):
    session = Session.resume(saved("a.json", UNFINISHED))
    shutil.rmtree(home)
    home.write_text("in the way")
    assert (session.make_sure_saved(), session.save_problem) == (False, "not a directory")
    with pytest.raises(OSError, match="no such folder"):
        session.save_in(tmp_path / "mistyped")
    assert load_record(session.save_in(tmp_path)) == UNFINISHED


def test_looking_at_a_finished_match_from_outside_does_not_count_it_twice(home):
    Session.resume(saved("../../outside.json", FINISHED)).close()
    assert [*home.glob("matches/*")] == []
