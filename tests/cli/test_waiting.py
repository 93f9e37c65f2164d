import sys

import pytest

from dominoes_tui.cli import main, waiting
from tests.records.saves import FINISHED, saved


@pytest.mark.parametrize("terminal", [True, False])
def test_resume_counts_off_its_search_on_a_terminal_alone(terminal, monkeypatch, capsys):
    for number in range(3):
        saved(f"{number}.json", FINISHED)
    monkeypatch.setattr(waiting, "_PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main(["resume"]) == 1
    *progress, left_on_screen = capsys.readouterr().err.split("\r")
    assert ("Reading saved matches: 2 of 3. Ctrl+C cancels." in progress) == terminal
    assert left_on_screen == "dominoes: there is no unfinished match to resume\n"
