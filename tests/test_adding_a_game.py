"""A game added as docs/design.md says, in a copy of the package."""

import shutil
import subprocess
import sys
from pathlib import Path

import dominoes_tui

NEW_GAME = """
GAMES["threes"] = Game(
    "threes",
    "All Threes",
    "Score when the ends add up to a multiple of three.",
    targets=(9, 150),
    defaults={},
    points_for=lambda count: 0 if count % 3 else count,
)
"""
USE_IT = """
from dominoes_tui.coach.grading import advise
from dominoes_tui.engine import Level, Match, Rules
from dominoes_tui.play.plan import Plan
from dominoes_tui.records.settings import Settings
from dominoes_tui.training.progress import practice_match, progress_of
from dominoes_tui.training.analysis import Analysis
from dominoes_tui.plain.training.report import report_lines
from dominoes_tui.words.rulebook import rulebook
from dominoes_tui.words.ways import about
from tests.records.saves import saved
from tests.training.matches import whole_match

match = Match.start(Plan(Settings(game="threes")).rules())
match, _ = match.deal(match.shuffle(1))
assert 0 < advise(match.view(match.turn)).win <= 1
saved("a.json", whole_match(1, "threes", against=Level.MASTER))
progress = progress_of(Analysis(), "Ann")
assert practice_match(progress.games[0], "Ann").scene.rules == match.rules
print(about("threes").special, rulebook(match.rules)[0][0], *report_lines(progress))
"""


def test_a_new_game_is_offered_played_advised_on_and_rated(tmp_path):
    package = Path(dominoes_tui.__file__).parent
    copy = shutil.copytree(package, tmp_path / "dominoes_tui", ignore=shutil.ignore_patterns("ui"))
    with (copy / "engine/games.py").open("a") as games:
        games.write(NEW_GAME)
    # The copy is found first, being in the working folder.
    script = f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n{USE_IT}"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert run.stderr == ""
    assert "multiple of three. All Threes: the aim" in run.stdout
    assert "Next opponent: " in run.stdout
