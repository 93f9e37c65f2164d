"""What a puzzle asks, and what is said of an answer."""

from ..coach.reasons import Theme
from ..engine import DominoesError
from ..engine.errors import quoted
from ..training.puzzles import Answer, Puzzle, Puzzles
from .grammar import Note, counted, listed
from .moves import move_words
from .reasons import reason_words
from .ways import title

THEMES = {
    Theme.SCORE: "Score",
    Theme.BLOCK: "Block",
    Theme.COUNT: "Count the seven",
    Theme.SHED: "Shed weight",
    Theme.PARTNER: "Help your partner",
}
LESSONS = {
    Theme.SCORE: "Take the points, or keep the tile that will make more.",
    Theme.BLOCK: "Leave the next player ends that are of no use to them.",
    Theme.COUNT: "Count each number's tiles: on the table, in your rack and unseen.",
    Theme.SHED: "Heavy tiles and doubles are the worst to be left with.",
    Theme.PARTNER: "Keep open the numbers your partner plays, and not those they lack.",
}
MIXED = "Your mistakes, then every theme"
NO_HINTS = "a puzzle has no hints: make your best guess, or go on to the next"


def theme_named(text: str) -> Theme:
    """By its short name or its whole title."""
    wanted = " ".join(text.lower().replace("-", " ").split())
    for theme, name in THEMES.items():
        if wanted in (theme, name.lower()):
            return theme
    raise DominoesError(f"unknown theme {quoted(text)}: choose {listed(Theme, 'or')}")


def theme_lines() -> list[str]:
    themes = [f"Theme {theme}: {LESSONS[theme]}" for theme in Theme]
    return [*themes, f"Theme all: {MIXED}."]


def greeting(puzzles: Puzzles) -> str:
    return f"Puzzles for {puzzles.name}. Type a move, next to skip one, or theme to choose a kind."


def about_theme(theme: Theme | None) -> str:
    return LESSONS[theme] if theme else f"{MIXED}."


def headings(puzzle: Puzzle, puzzles: Puzzles) -> list[tuple[str, str]]:
    """A title and the tally beside it, from the fullest to the shortest."""
    game, whole = title(puzzle.scene.rules), tally(puzzles)
    both, short = f"Puzzle · {game}", whole.partition(",")[0]
    return [(both, f"{puzzles.name}: {whole}"), (both, short), (game, short)]


def task(puzzle: Puzzle) -> Note:
    """Nothing in it depends on which move is best, beyond a fresh puzzle's theme."""
    asked = "Find the best move" + (", once more" if puzzle.again else "")
    if puzzle.theme:
        return Note(asked, f"{THEMES[puzzle.theme]}. {LESSONS[puzzle.theme]}")
    return Note(asked, "You missed it in a match.")


def verdict(answer: Answer) -> str:
    return "Right" if answer.right else "Not the best"


def explanation(puzzle: Puzzle, answer: Answer) -> str:
    view, grade = puzzle.scene.view, answer.grade
    why = reason_words(view, puzzle.scene.names, grade.reason)
    return why if answer.right else f"Best is {move_words(view, grade.best)}. {why}"


def afterword(puzzle: Puzzle, answer: Answer) -> str:
    said = []
    if puzzle.played:
        said.append(f"In the match you chose {move_words(puzzle.scene.view, puzzle.played)}.")
    if answer.back_in:
        said.append(f"It comes back {_when(answer.back_in)}.")
    return " ".join(said)


def tally(puzzles: Puzzles) -> str:
    """`2 of 3 right, 14 solved in all`."""
    results, solved = puzzles.results, puzzles.schedule.solved_count
    if not results:
        return f"{solved or 'none'} solved"
    now = f"{sum(results)} of {len(results)} right"
    return f"{now}, {solved} solved in all" if solved > sum(results) else now


def none_left(puzzles: Puzzles) -> Note:
    none = "No more puzzles" + (" of this theme" if puzzles.theme else "")
    days = puzzles.schedule.next_due
    due = f"The next one you missed comes back {_when(days)}. " if days else ""
    return Note(f"{none} today", f"{due}Each match you finish may bring new ones.")


def unsaved(problem: str) -> str:
    return f"Your answers are not saved, so these puzzles will come back. {problem}"


def _when(days: int) -> str:
    return "tomorrow" if days == 1 else f"in {counted(days, 'day')}"
