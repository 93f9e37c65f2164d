"""A hand from a real table: a few questions, then each turn as it was played."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...engine import Action, DominoesError, Play, Tile
from ...engine.players import name_key
from ...language import tr
from ...records.position import KnownMove, Position
from ...training.entry import Entry, EntryPlan
from ...words import entry as words
from ...words.advice import grade_note
from ...words.grammar import either, series
from ...words.results import result, side_names
from ..asking import looking
from ..coach import Coach
from ..commands import Commands, obey, with_general
from ..console import Console
from ..questions import Questions, said_yes
from ..reading import read_move, read_tiles, words_in
from ..table import practise
from ..words import before_match, describe, news, replies
from ..words.vocabulary import ME, means, yes_or_no


def enter(console: Console, file: str | None) -> None:
    """Returns at `done`, and raises Quit at `quit`."""
    _Turns(console, _Form(console).run() if file is None else Entry.open(Path(file))).run()


class _Form(Questions):
    _plan: EntryPlan
    _position: Position
    _entry: Entry

    def __init__(self, console: Console) -> None:
        super().__init__(console, EntryPlan(console.settings))

    def run(self) -> Entry:
        plan = self._plan
        self._ask_which_game({"games": lambda _: before_match.games()})
        self.console.say(tr("You first, then the others in the order of play."))
        self._ask(lambda: before_match.who_plays(plan), self._take_players, is_answer=bool)
        self._ask_for_rules()
        names, rules = [player.name for player in plan.players], plan.rules()
        led = tr("Who led? Enter for {name}", name=names[0])
        self._ask(lambda: led, self._take_leader, is_answer=bool)
        highest = tr("Did the highest tile have to lead? Type yes, or Enter for no")
        self._ask(
            lambda: highest, self._take_highest, is_answer=lambda line: yes_or_no(line) is not None
        )
        sides = series(side_names(rules, names))
        scores = tr("The scores before it, in this order: {sides}. Enter for none", sides=sides)
        self._ask(lambda: scores, self._take_scores)
        self._ask(lambda: words.which_rack(rules.hand_size), self._take_rack)
        return self._entry

    def _take_leader(self, line: str) -> None:
        names = [player.name for player in self._plan.players]
        named = [seat for seat, name in enumerate(names) if name_key(name) == name_key(line)]
        if line and not (named or means(line, ME)):
            raise DominoesError(tr("type one of these: {names}", names=either(names)))
        self._plan.leader = named[0] if named else 0

    def _take_highest(self, line: str) -> None:
        self._plan.highest_led = said_yes(line)

    def _take_scores(self, line: str) -> None:
        self._position = self._plan.position(line)

    def _take_rack(self, line: str) -> None:
        self._entry = Entry(replace(self._position, rack=_tiles(line)))


class _Turns:
    def __init__(self, console: Console, entry: Entry) -> None:
        self.console, self.entry, self._coach = console, entry, Coach(console)

    def run(self) -> None:
        console, entry = self.console, self.entry
        console.say(news.heading(entry.known), words.where_saved(entry))
        console.say(tr("Type each turn: a tile, draw or pass. Back and next step through them."))
        console.say_all(self._standing())
        while True:
            line, view = console.ask(self._prompt()), entry.scene.view
            commands = with_general(console, self._commands(), replies.moves_help(view.rules)[:1])
            try:
                if move := self._move_in(line):
                    console.say_all(self._enter(move))
                elif (name := obey(console, line, commands)) == "done":
                    return
                elif line and not name:
                    console.say(replies.not_understood(line, commands))
            except DominoesError as error:
                console.say(error.sentence)

    def _commands(self) -> Commands:
        console, entry = self.console, self.entry
        seen = looking(console, entry.known)
        return {
            **{name: seen[name] for name in seen if name != "racks"},
            "moves": looking(console, entry.scene)["moves" if entry.scene.choosing else "history"],
            "back": lambda _: self._step(-1),
            "next": lambda _: self._step(1),
            "undo": self._undo,
            "dealt": lambda rest: self._changed(entry.change_rack(_tiles(rest))),
            "hint": self._hint,
            "watch": lambda rest: self._coach.watch(entry.known, rest),
            "try": lambda _: practise(console, entry.practice()),
            "done": lambda _: None,
        }

    def _prompt(self) -> str:
        scene = self.entry.known
        if scene.view.turn is None:
            return tr("Type back, try or done")
        if scene.choosing:
            return tr("Your move")
        return tr("What did {name} do?", name=scene.names[scene.view.turn])

    def _move_in(self, line: str) -> KnownMove | None:
        """It asks for the end, or for the tile drawn, if the line leaves that out."""
        view, (first, _, rest) = self.entry.scene.view, words_in(line).partition(" ")
        if first == Action.DRAW and (drawn := read_tiles(rest)) and len(drawn) == 1:
            return drawn[0]
        moves = read_move(line, view)
        if moves == [Action.DRAW] and self.entry.known.view.allows(Action.DRAW):
            return _tiles(self.console.ask(tr("Which tile did you draw?")))[0]
        if len(plays := [move for move in moves if isinstance(move, Play)]) > 1:
            moves = read_move(self.console.ask(replies.which_end(view, plays)), view, plays[0])
        return moves[0] if len(moves) == 1 else None

    def _enter(self, move: KnownMove) -> Iterator[str]:
        entry, before = self.entry, self.entry.known
        dropped = entry.enter(move)
        yield from news.news(entry.known, entry.known.view.log[len(before.view.log) :])
        if before.choosing and not entry.known.choosing:
            yield from self._grade()
        yield from self._changed(dropped)

    def _step(self, by: int) -> Iterator[str]:
        self.entry.step(by)
        yield from self._standing()
        if self.entry.known.choosing:
            yield from self._grade()

    def _undo(self, _: str) -> Iterator[str]:
        self.entry.undo()
        yield next(describe.history(self.entry.known))
        yield from self._changed(0)

    def _changed(self, dropped: int) -> Iterator[str]:
        yield words.dropped(dropped) if dropped else ""
        yield words.where_saved(self.entry) if self.entry.save_problem else ""
        yield from self._standing()

    def _standing(self) -> Iterator[str]:
        scene = self.entry.known
        yield f"{result(scene)}." if scene.view.turn is None else describe.ends(scene.view)
        yield words.entered_here(self.entry)

    def _grade(self) -> Iterator[str]:
        if self.console.settings.review and (decision := self.entry.decision()):
            note = grade_note(decision)
            yield from (f"{note.title}.", note.text)

    def _hint(self, rest: str) -> Iterator[str]:
        if not self.entry.known.choosing:
            raise DominoesError(tr("a hint is for your own turns"))
        return self._coach.hint(self.entry.known, rest)


def _tiles(line: str) -> tuple[Tile, ...]:
    if not (tiles := read_tiles(line)):
        raise DominoesError(tr("type each tile's two numbers, as in 64 53 22"))
    return tuple(tiles)
