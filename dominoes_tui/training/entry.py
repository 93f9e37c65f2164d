"""A hand from a real table while it is being entered, turn by turn."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..coach.grading import is_decision
from ..coach.known import KnownHand, follow
from ..coach.review import Decision, judge
from ..engine import Action, DominoesError, Play, Player, Tile
from ..engine.players import check_typed, seat_players
from ..language import tr
from ..play.plan import FIRST_GAME, Plan
from ..play.practice import Practice
from ..play.scene import Phase, Scene
from ..records import RecordError
from ..records.files import about, read_limited, why
from ..records.position import KnownMove, Position, PositionFile, parse_position
from ..records.settings import Settings


class EntryPlan(Plan):
    """What is asked before the rack. Whoever enters the hand sits first."""

    def __init__(self, last: Settings) -> None:
        super().__init__(last)
        self.choose(self.way.name if self.offer == FIRST_GAME else self.offer)
        self.leader, self.highest_led = 0, False

    @property
    def players(self) -> list[Player]:
        """At a real table, all are people."""
        return [Player(player.name) for player in super().players]

    def position(self, typed_scores: str = "") -> Position:
        check_typed(self.players)
        rules, players = self.rules(), seat_players(self.players)
        # The hyphen of 50-30 is no minus sign.
        typed = tuple(map(int, re.findall(r"(?:(?<!\S)-)?\d{1,18}", typed_scores)))
        scores = typed if typed_scores.strip() else (0,) * rules.sides
        # Real tables differ over the lead, so what was said of it outweighs the rules.
        hand = 2 if any(scores) else 1
        said = "highest" if self.highest_led else "lot"
        if hand == 1:
            rules = replace(rules, first_lead=said)
        elif "highest" in (said, rules.next_lead):
            rules = replace(rules, next_lead=said)
        return Position(rules, players, 0, self.leader % rules.seats, scores, hand)


class Entry:
    """The table shows the hand after `place` of its moves. Each change is saved at once."""

    def __init__(self, position: Position, file: PositionFile | None = None) -> None:
        self._states = follow(position)
        # A file may leave out an end, and the table needs it.
        moves = map(KnownHand.in_full, self._states, position.moves)
        self.position = replace(position, moves=tuple(moves))
        self.place = len(position.moves)
        self._file, self._earlier = file or PositionFile(), list[tuple[Position, int]]()
        self.save_problem: str | None = None
        self._possible, self._judge = cache(KnownHand.possible), cache(judge)
        if file is None:
            self.save()

    @staticmethod
    def open(path: Path) -> "Entry":
        try:
            return Entry(parse_position(data := read_limited(path)), PositionFile(path, data))
        except DominoesError as error:
            raise RecordError(about(path, error)) from None

    @property
    def path(self) -> Path | None:
        return self._file.path

    @property
    def known(self) -> Scene:
        """The table as it is known, for the coach."""
        return self._scene_at(self.place)

    @property
    def scene(self) -> Scene:
        """The same, but on another seat's turn it offers all that they may have done."""
        scene, state = self.known, self._states[self.place]
        if scene.view.turn is None or scene.choosing:
            return scene
        view = replace(scene.view, legal=tuple(self._possible(state)))
        return replace(scene, view=view, phase=Phase.PERSON)

    @property
    def drawable(self) -> list[Tile]:
        """The tiles that the seat may have drawn now."""
        state = self._states[self.place]
        return [*filter(state.allows, state.view.unseen)]

    @property
    def entered_here(self) -> KnownMove | None:
        """After stepping back, the move that follows."""
        return next(iter(self.position.moves[self.place :]), None)

    @property
    def own_turn(self) -> int | None:
        """This place if the seat is to move, or else the last place at which it was."""
        return next((at for at in range(self.place, -1, -1) if self._scene_at(at).choosing), None)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.position.moves)

    def step(self, by: int) -> None:
        self.place = min(max(self.place + by, 0), len(self.position.moves))

    def enter(self, move: KnownMove) -> int:
        """Add a move, or correct a turn. Returns how many later moves then no longer fit."""
        move = self._states[self.place].in_full(move)
        self._states[self.place].after(move)
        done, later = self.position.moves[: self.place], [*self.position.moves[self.place :]]
        if later and later[0] == move:
            self.place += 1
            return 0
        if _ends_a_turn(move):
            later = later[next((at for at, it in enumerate(later, 1) if _ends_a_turn(it)), 0) :]
        elif later and isinstance(move, Tile) and isinstance(later[0], Tile):
            del later[0]
        return self._change(replace(self.position, moves=(*done, move)), later)

    def change_rack(self, rack: Sequence[Tile]) -> int:
        """Returns how many moves then no longer fit."""
        place, moves = self.place, self.position.moves
        dropped = self._change(replace(self.position, rack=tuple(rack), moves=()), moves)
        self.step(place)
        return dropped

    def undo(self) -> None:
        """Take back the last change or, with none, the last move."""
        if not self.can_undo:
            raise DominoesError(tr("nothing has been entered yet"))
        moves = self.position.moves[:-1]
        last = replace(self.position, moves=moves), len(moves)
        self.position, self.place = self._earlier.pop() if self._earlier else last
        self._states = follow(self.position)
        self.save()

    def decision(self) -> Decision | None:
        """The grade of the seat's move here or, on another's turn, its last. It takes a moment."""
        at, moves = self.own_turn, self.position.moves
        if at is None or at == len(moves):
            return None
        scene, move = self._scene_at(at), moves[at]
        move = Action.DRAW if isinstance(move, Tile) else move
        return self._judge(scene, move) if is_decision(scene.view, move) else None

    def practice(self) -> Practice:
        """From this turn of the seat's, or its last, against imagined tiles."""
        if (at := self.own_turn) is None:
            raise DominoesError(tr("you have not had a turn yet"))
        end = self._scene_at(len(self.position.moves))
        really = end if end.view.turn is None else None
        return Practice(self._states[at].imagined(), end.players, really, imagined=True)

    def save(self) -> None:
        try:
            self._file.save(self.position)
            self.save_problem = None
        except OSError as error:
            self.save_problem = why(error)

    def _change(self, position: Position, later: Sequence[KnownMove]) -> int:
        states, kept = follow(position), 0
        while kept < len(later) and states[-1].allows(later[kept]):
            states.append(states[-1].after(later[kept]))
            kept += 1
        self._earlier.append((self.position, self.place))
        self.position = replace(position, moves=(*position.moves, *later[:kept]))
        self._states, self.place = states, len(position.moves)
        if kept < len(later):  # The file that has those moves is kept.
            self._file = PositionFile()
        self.save()
        return len(later) - kept

    def _scene_at(self, place: int) -> Scene:
        view, players = self._states[place].view, self.position.players
        phase = Phase.PERSON if view.turn == view.seat else Phase.WATCHING
        people = tuple(Player(player.name) for player in players)
        return Scene(view, people, phase, waiting_for=view.turn, one_hand=True)


def _ends_a_turn(move: KnownMove) -> bool:
    return isinstance(move, Play) or move is Action.PASS
