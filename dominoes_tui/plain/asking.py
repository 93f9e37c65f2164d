"""Asking a person for one move, and answering their questions about the table meanwhile."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial

from ..engine import DominoesError, IllegalMoveError, Move, Play
from ..play.scene import Scene
from ..words.rulebook import rulebook
from .commands import Commands, number_in, obey, with_general
from .console import Console
from .reading import read_move, words_in
from .words import describe, replies


def looking(console: Console, scene: Scene) -> Commands:
    """The commands that only tell of a scene."""

    def number(text: str) -> int:
        return number_in(words_in(text) or text, scene.rules.numbers)

    def rack(rest: str) -> list[str]:
        if scene.view.seat is None:
            return [*describe.open_racks(scene)] if scene.ended else [describe.legal_moves(scene)]
        if any(word.isdigit() for word in words_in(rest).split()):  # Not `show my tiles`.
            return [describe.rack_with(scene, number(rest))]
        return [describe.rack(scene), *describe.others_racks(scene)]

    def tracker(rest: str) -> Iterator[str]:
        if not console.settings.tracker:
            raise DominoesError(replies.turned_off("tracker"))
        from .words.tracker import spoken_tracker  # The first prompt does not wait for the bots.

        return spoken_tracker(scene, number(rest) if rest else None)

    def history(rest: str) -> Iterator[str]:
        return describe.history(scene, number_in(rest, range(1, 1000)) if rest else None)

    return {
        "show": rack,
        "rack": rack,
        "ends": lambda _: describe.ends_in_full(scene.view),
        "moves": lambda _: [describe.legal_moves(scene, console.settings.preview)],
        "score": lambda _: [f"{describe.score(scene)} {describe.target(scene)}"],
        "table": lambda _: describe.whole_table(scene),
        "lead": lambda _: [describe.lead(scene)],
        "line": lambda _: describe.line_of_play(scene.view),
        "boneyard": lambda _: [describe.tile_counts(scene)],
        "history": history,
        "tracker": tracker,
        "racks": lambda _: describe.open_racks(scene),
        "rules": lambda _: (f"{title}. {text}" for title, text in rulebook(scene.rules)),
    }


def ask_move(
    console: Console,
    scene: Scene,
    commands: Commands | None = None,
    make: Callable[[Move], None] | None = None,
    prompt: str | None = None,
    without: Collection[str] = (),
) -> Move | None:
    """Ask until a legal move is typed. Gives None once one of the caller's `commands` has run.

    `make` makes the move, and refuses it by raising IllegalMoveError. Raises Quit.
    `without` names the questions about the table that are not to be answered here.
    """
    own, view = commands or {}, scene.view
    questions = {name: it for name, it in looking(console, scene).items() if name not in without}
    table = with_general(console, {**questions, **own}, replies.moves_help(scene.rules))
    undecided: list[Play] = []
    while True:
        question = replies.which_end(view, undecided) if undecided else prompt
        line = console.ask(question or describe.prompt(scene))
        moves = read_move(line, view, undecided[0] if undecided else None)
        # A line that names a tile is a move: in Spanish `salir` quits, but `salir con el 66` leads.
        if not read_move(line, view) and (name := obey(console, line, table)):
            if name in own:
                return None
            continue
        if len(moves) > 1:
            undecided = [move for move in moves if isinstance(move, Play)]
        elif moves:
            if not (undecided and moves[0] == replace(undecided[0], end=None)):
                undecided = []  # Only an end that is not open leaves the question standing.
            try:
                replies.check_place(scene, moves[0])
                (make or partial(replies.check_legal, view))(moves[0])
                return moves[0]
            except IllegalMoveError as error:
                console.say(error.sentence, describe.legal_moves(scene))
        elif line:
            console.say(replies.not_understood(line, table), describe.legal_moves(scene))
