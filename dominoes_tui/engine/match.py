"""A match: hands played to a target. A state and a move give a new state and its events."""

from dataclasses import dataclass, replace

from .deal import Deal
from .errors import IllegalMoveError, RulesError
from .events import CalledMuggins, Dealt, Drew, Event, MatchEnded, Passed, Played, Scored
from .hand import Challenge, Hand
from .line import Line
from .moves import Action, Move, Play, parse_move
from .rules import Rules
from .scoring import goes_out, play_points, settle
from .view import View


@dataclass(frozen=True, slots=True)
class Match:
    """The whole truth, hidden tiles included. Pass `view(seat)` to anything that plays or shows."""

    rules: Rules
    scores: tuple[int, ...]
    hand_number: int = 0
    hand: Hand | None = None
    winner: int | None = None

    @staticmethod
    def start(rules: Rules) -> "Match":
        """A match before its first deal."""
        return Match(rules, (0,) * rules.sides)

    @property
    def turn(self) -> int | None:
        """The seat to move; None between hands and after the match."""
        if self.hand is None or self.hand.result or self.winner is not None:
            return None
        return self.hand.turn

    @property
    def challenger(self) -> int | None:
        """The seat that may call Muggins now, which it may even when the hand is over."""
        if self.hand is None or self.hand.challenge is None or self.winner is not None:
            return None
        return self.hand.challenge.seat

    def legal_moves(self) -> list[Move]:
        return self.hand.legal_moves() if self.hand and self.winner is None else []

    def view(self, seat: int | None) -> View:
        """What this seat can see, or with None what everyone can."""
        hand = self.hand
        if hand is None:
            raise IllegalMoveError("nothing has been dealt yet")
        return View(
            rules=self.rules,
            seat=seat,
            rack=() if seat is None else hand.racks[seat],
            legal=tuple(self.legal_moves()) if seat == hand.turn else (),
            line=hand.line,
            rack_sizes=tuple(map(len, hand.racks)),
            boneyard_size=len(hand.boneyard),
            scores=self.scores,
            hand=self.hand_number,
            turn=self.turn,
            log=hand.log,
            winner=self.winner,
        )

    def shuffle(self, seed: int) -> Deal:
        """The next hand's deal under this seed, with the leader the rules call for."""
        deal = Deal.shuffled(self.rules, seed, self.hand_number + 1)
        leader = self._due_to_lead(deal)
        return deal if leader is None else replace(deal, leader=leader)

    def deal(self, deal: Deal) -> tuple["Match", tuple[Event, ...]]:
        """Begin the next hand."""
        if self.winner is not None:
            raise IllegalMoveError("the match is over")
        if self.turn is not None:
            raise IllegalMoveError("the hand before it is not finished")
        deal.check(self.rules)
        leader = self._due_to_lead(deal)
        if leader not in (None, deal.leader):
            raise RulesError(
                f"the leader must be seat {leader}, not seat {deal.leader}, "
                f"since the lead goes by '{self._lead_rule}'"
            )
        highest = self._lead_rule == "highest"
        events = (Dealt(self.hand_number + 1, deal.leader, highest),)
        hand = Hand(
            self.rules,
            deal.racks,
            deal.boneyard,
            Line(self.rules),
            leader=deal.leader,
            turn=deal.leader,
            must_lead=deal.highest()[1] if highest else None,
            log=events,
        )
        return replace(self, hand=hand, hand_number=self.hand_number + 1), events

    def play(self, move: Move | str) -> tuple["Match", tuple[Event, ...]]:
        """Make a move, or one written as in a record, for the seat whose turn it is."""
        if not isinstance(move, Move):
            move = parse_move(move)
        if self.hand is None:
            raise IllegalMoveError("nothing has been dealt yet")
        if self.winner is not None:
            raise IllegalMoveError("the match is over")
        if objection := self.hand.objection(move):
            raise IllegalMoveError(objection)
        turn = _Turn(self.hand, self.scores)
        if isinstance(move, Play):
            turn.lay(move)
        elif move is Action.DRAW:
            turn.draw()
        elif move is Action.PASS:
            turn.pass_()
        else:
            turn.call_muggins()
        events = tuple(turn.events)
        hand = replace(turn.hand, log=self.hand.log + events)
        return Match(self.rules, tuple(turn.scores), self.hand_number, hand, turn.winner), events

    @property
    def _lead_rule(self) -> str:
        return self.rules.next_lead if self.hand else self.rules.first_lead

    def _due_to_lead(self, deal: Deal) -> int | None:
        """Who must lead the next hand; None when it goes by lot."""
        if self._lead_rule == "highest":
            return deal.highest()[0]
        if self.hand and self._lead_rule == "rotate":
            return (self.hand.leader + 1) % self.rules.seats
        if self.hand and self.hand.result and self._lead_rule == "winner":
            return self.hand.result.went_out
        return None


class _Turn:
    """Works out one legal move: the next hand, the scores and the events."""

    def __init__(self, hand: Hand, scores: tuple[int, ...]) -> None:
        self.hand = hand
        self.rules = hand.rules
        self.seat = hand.turn
        self.scores = list(scores)
        self.winner: int | None = None
        self.events: list[Event] = []

    def lay(self, play: Play) -> None:
        hand, rules, seat = self.hand, self.rules, self.seat
        going_out = goes_out(rules, seat, [len(rack) for rack in hand.racks])
        line = hand.line.after(play)
        count = line.count
        points = play_points(rules, count, going_out, self.scores[rules.side_of(seat)])
        missed = points if rules.claim and play.call != points else 0
        rack = tuple(tile for tile in hand.racks[seat] if tile != play.tile)
        following = hand.next_seat()
        self.hand = replace(
            hand,
            racks=(*hand.racks[:seat], rack, *hand.racks[seat + 1 :]),
            line=line,
            turn=following,
            must_lead=None,
            passes=0,
            challenge=Challenge(following, missed) if rules.claim else None,
        )
        self.events.append(Played(seat, play.tile, play.end, count, play.call))
        self._score(points - missed)
        if going_out and self.winner is None:
            self._end_hand(went_out=seat)

    def draw(self) -> None:
        hand, seat = self.hand, self.seat
        racks = (*hand.racks[:seat], hand.racks[seat] + hand.boneyard[:1], *hand.racks[seat + 1 :])
        self.hand = replace(hand, racks=racks, boneyard=hand.boneyard[1:], challenge=None)
        self.events.append(Drew(seat, hand.line.numbers))

    def pass_(self) -> None:
        hand = self.hand
        self.hand = replace(hand, turn=hand.next_seat(), passes=hand.passes + 1, challenge=None)
        self.events.append(Passed(self.seat, hand.line.numbers))
        if self.hand.passes == sum(1 for rack in hand.racks if rack):
            self._end_hand(went_out=None)

    def call_muggins(self) -> None:
        assert self.hand.challenge
        points = self.hand.challenge.points
        self.hand = replace(self.hand, challenge=None)
        self.events.append(CalledMuggins(self.seat, right=points > 0))
        self._score(points)

    def _score(self, points: int) -> None:
        if points:
            self.events.append(Scored(self.seat, points))
            self._award(self.rules.side_of(self.seat), points)

    def _end_hand(self, went_out: int | None) -> None:
        result = settle(self.rules, self.hand.racks, went_out)
        self.hand = replace(self.hand, result=result)
        self.events.append(result)
        if result.winner is not None:
            self._award(result.winner, result.points)

    def _award(self, side: int, points: int) -> None:
        self.scores[side] += points
        if self.scores[side] >= self.rules.target:
            self.winner = side
            self.events.append(MatchEnded(side))
