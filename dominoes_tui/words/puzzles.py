"""What a puzzle asks, and what is said of an answer."""

from collections.abc import Iterator
from typing import NamedTuple

from ..coach.reasons import Theme
from ..engine import Action
from ..language import marked, tr, trc, trn, typeable, usual_spelling
from ..play.scene import Scene
from ..training.endgames import EndgameAttempt, HandOutcome, deduce_racks
from ..training.puzzles import ENDGAME, Puzzle, Puzzles, PuzzleTheme
from .grammar import Note, listed, series
from .moves import move_words
from .reasons import reason_words
from .ways import offer_title, title


class _ThemeWords(NamedTuple):
    typed: str
    title: str
    lesson: str


THEME_WORDS: dict[PuzzleTheme, _ThemeWords] = {
    Theme.SCORE: _ThemeWords(
        # Translators: a theme of puzzles, typed after "theme". So are the next five.
        typeable("score, scoring"),
        marked("Score points"),
        marked("Take the points, or keep the tile that will make more."),
    ),
    Theme.BLOCK: _ThemeWords(
        typeable("block, blocking"),
        marked("Block the next player"),
        marked("Leave the next player ends that are of no use to them."),
    ),
    Theme.COUNT: _ThemeWords(
        typeable("count, count the seven"),
        marked("Count the seven"),
        marked("Count each number's tiles: on the table, in your rack and unseen."),
    ),
    Theme.SHED: _ThemeWords(
        typeable("shed, shed weight"),
        marked("Shed weight"),
        marked("Heavy tiles and doubles are the worst to be left with."),
    ),
    Theme.PARTNER: _ThemeWords(
        typeable("partner, help your partner"),
        marked("Help your partner"),
        marked("Keep open the numbers your partner plays, and not those they lack."),
    ),
    ENDGAME: _ThemeWords(
        typeable("endgame, endgames"),
        marked("Endgames"),
        marked("Work out the racks, then find the one way to win the hand or save it."),
    ),
}


def theme_label(theme: PuzzleTheme | None) -> str:
    return usual_spelling(THEME_WORDS[theme].typed) if theme else trc("themes of puzzles", "mixed")


def about_theme(theme: PuzzleTheme | None) -> str:
    return tr(THEME_WORDS[theme].lesson) if theme else tr("Your mistakes, then every theme.")


def game_label(game: str | None) -> str:
    return offer_title(game) if game else tr("any, yours first")


def headings(puzzle: Puzzle, puzzles: Puzzles) -> list[tuple[str, str]]:
    """A title and the tally beside it, from the fullest to the shortest."""
    game, short = title(puzzle.scene.rules), _short_tally(puzzles)
    both = tr("Puzzle · {game}", game=game)
    return [(both, tally(puzzles)), (both, short), (game, short)]


def task(puzzle: Puzzle) -> Note:
    """Nothing in it depends on which move is best, beyond a built-in puzzle's theme."""
    again = tr("You missed this one last time.") if puzzle.again else ""
    if puzzle.endgame and puzzle.endgame.goal is HandOutcome.WON:
        text = tr("There is one way. Every rack can be worked out, and a hint shows how.")
        return Note(tr("Win the hand"), text, again)
    if puzzle.endgame:
        text = tr("One way ends in a tied block. Every rack can be worked out; a hint shows how.")
        return Note(tr("Save the hand"), text, again)
    text = tr("You missed it in a match.") if puzzle.played else tr("One is far ahead of the rest.")
    if puzzle.theme:
        _, theme, lesson = THEME_WORDS[puzzle.theme]
        # Translators: a theme's title, and a sentence about it.
        text = tr("{theme}. {lesson}", theme=tr(theme), lesson=tr(lesson))
    return Note(tr("Find the best move"), text, again)


def verdict(puzzle: Puzzle) -> str:
    return trc("an answer", "Right.") if puzzle.right else tr("Not the best.")


def explanation(puzzle: Puzzle) -> str:
    if puzzle.endgame:
        return _endgame_explanation(puzzle.endgame)
    view, grade = puzzle.scene.view, puzzle.grade
    assert grade is not None
    why = reason_words(view, puzzle.scene.names, grade.reason)
    if puzzle.right:
        return why
    return tr("Best is {move}. {why}", move=move_words(view, grade.best), why=why)


def afterword(puzzle: Puzzle) -> Iterator[str]:
    if puzzle.played:
        move = move_words(puzzle.scene.view, puzzle.played)
        yield tr("In the match you chose {move}.", move=move)
    if puzzle.back_in == 1:
        yield tr("It comes back tomorrow.")
    elif puzzle.back_in:
        yield trn("It comes back in {n} day.", "It comes back in {n} days.", puzzle.back_in)


def deduction(scene: Scene) -> Iterator[str]:
    """How an endgame's other racks can be known, a sentence for each."""
    for place, (seat, tiles, passed_on) in enumerate(deduce_racks(scene.view) or ()):
        if passed_on and not place:
            message = marked("{name} passed on {numbers}, so can hold only {tiles}.")
        elif passed_on:
            message = marked("{name} passed on {numbers}, so of the rest can hold only {tiles}.")
        elif not place:
            message = marked("The boneyard is empty, so {name} holds all that is unseen: {tiles}.")
        else:
            message = marked("That leaves {tiles} for {name}.")
        numbers = listed(passed_on) if passed_on else ""
        yield tr(message, name=scene.names[seat], numbers=numbers, tiles=listed(tiles))


def deduction_note(scene: Scene) -> Note:
    return Note(tr("Who holds what"), " ".join(deduction(scene)))


def _endgame_explanation(endgame: EndgameAttempt) -> str:
    won = endgame.goal is HandOutcome.WON
    if not endgame.wrong_turn:
        return tr("You won the hand.") if won else tr("You saved the hand: nobody wins it.")
    view, played, needed, _ = endgame.wrong_turn
    return tr(
        marked("You laid {played}, where only {needed} wins the hand.")
        if won
        else marked("You laid {played}, where only {needed} saves the hand."),
        played=move_words(view, played),
        needed=move_words(view, needed),
    )


def own_tiles(puzzle: Puzzle) -> str:
    return tr("You held {tiles}.", tiles=listed(sorted(puzzle.scene.view.rack, reverse=True)))


def solution(endgame: EndgameAttempt) -> str:
    told = []
    for view, move in endgame.solution:
        message = marked("{name} passes") if move is Action.PASS else marked("{name} lays {move}")
        name = endgame.scene.names[view.turn or 0]
        told.append(tr(message, name=name, move=move_words(view, move)))
    return tr("The way: {turns}.", turns=series(told))


def tally(puzzles: Puzzles) -> str:
    """`Ann: 2 of 3 right, 14 solved in all`."""
    right, tried, solved = sum(puzzles.results), len(puzzles.results), puzzles.schedule.solved_count
    if tried and solved > right:
        return trn(
            "{name}: {right} of {tried} right, {n} solved in all",
            "{name}: {right} of {tried} right, {n} solved in all",
            solved,
            name=puzzles.name,
            right=right,
            tried=tried,
        )
    # Translators: {tally} is such as "2 of 3 right".
    return tr("{name}: {tally}", name=puzzles.name, tally=_short_tally(puzzles))


def _short_tally(puzzles: Puzzles) -> str:
    if results := puzzles.results:
        return tr("{right} of {tried} right", right=sum(results), tried=len(results))
    solved = puzzles.schedule.solved_count
    return trn("{n} solved", "{n} solved", solved) if solved else tr("none solved")


def none_left(puzzles: Puzzles) -> Note:
    picked, days = puzzles.theme or puzzles.game, puzzles.schedule.next_due
    due = ""
    if days == 1:
        due = tr("The next one you missed comes back tomorrow.")
    elif days:
        due = trn(
            "The next one you missed comes back in {n} day.",
            "The next one you missed comes back in {n} days.",
            days,
        )
    return Note(
        tr("No more puzzles of this kind today.") if picked else tr("No more puzzles today."),
        tr("Each match you finish may bring new ones."),
        due,
    )


def unsaved(problem: str) -> str:
    return tr(
        "Your answers are not saved, so these puzzles will come back. {problem}", problem=problem
    )
