"""A match: hands played to a target. A state and a move give a new state and its events."""

from dataclasses import dataclass, replace

from ..language import tr
from .deal import Deal
from .errors import Refusal, RulesError
from .events import Dealt, Event
from .hand import Hand
from .line import Line
from .moves import Action, Move, parse_move
from .rules import Rules
from .scoring import earned, match_winner
from .turn import Turn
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

    @property
    def last_call(self) -> bool:
        """Under `finish_hand`, the match waits only for the challenger to call Muggins or pass."""
        if self.challenger is None or self.turn is not None:
            return False
        return match_winner(self.rules, self.scores, hand_over=True) is not None

    def legal_moves(self) -> list[Move]:
        if self.last_call:
            return [Action.PASS, Action.MUGGINS]
        return self.hand.legal_moves() if self.hand and self.winner is None else []

    def view(self, seat: int | None) -> View:
        """What this seat can see, or with None what everyone can."""
        hand = self.hand
        if hand is None:
            raise Refusal.NOT_DEALT.error()
        muggins = 0
        if hand.challenge and seat == self.challenger == hand.turn:
            score = self.scores[self.rules.side_of(hand.turn)]
            muggins = earned(self.rules, hand.challenge.points, score)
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
            passes=hand.passes,
            extra_draws_left=0 if seat is None else hand.extra_draws_left(seat),
            muggins=muggins,
            after_tie=hand.after_tie,
        )

    def shuffle(self, seed: int) -> Deal:
        """The next hand's deal under this seed, with the leader the rules call for."""
        deal = Deal.shuffled(self.rules, seed, self.hand_number + 1)
        leader = self._due_to_lead(deal)
        return deal if leader is None else replace(deal, leader=leader)

    def deal(self, deal: Deal) -> tuple["Match", tuple[Event, ...]]:
        """Begin the next hand. That lets a last call go, which ends the match instead."""
        if self.last_call:
            return self.play(Action.PASS)
        if self.winner is not None:
            raise Refusal.MATCH_OVER.error()
        if self.turn is not None:
            raise Refusal.HAND_UNFINISHED.error()
        deal.check(self.rules)
        leader = self._due_to_lead(deal)
        if leader not in (None, deal.leader):
            raise RulesError(
                tr(
                    "the leader must be seat {due}, not seat {given}, "
                    "since the lead goes by '{rule}'",
                    due=leader,
                    given=deal.leader,
                    rule=self._lead_rule,
                )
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
            after_tie=bool(self.hand and self.hand.result and self.hand.result.winner is None),
        )
        return replace(self, hand=hand, hand_number=self.hand_number + 1), events

    def play(self, move: Move | str) -> tuple["Match", tuple[Event, ...]]:
        """Make a move, or one written as in a record, for the seat whose turn it is."""
        if not isinstance(move, Move):
            move = parse_move(move, self.rules.set)
        if self.hand is None:
            raise Refusal.NOT_DEALT.error()
        if self.winner is not None:
            raise Refusal.MATCH_OVER.error()
        if not (move is Action.PASS and self.last_call):
            self.hand.check(move)
        turn = Turn(self.hand, self.hand_number, self.scores)
        turn.make(move)
        events = tuple(turn.events)
        hand = replace(turn.hand, log=self.hand.log + events)
        return Match(self.rules, turn.scores, self.hand_number, hand, turn.winner), events

    @property
    def _lead_rule(self) -> str:
        """How the next hand's leader is found."""
        rules = self.rules
        if self.hand is None:
            return rules.first_lead
        if self.hand.wiped:
            return "highest"
        result = self.hand.result
        if rules.next_lead != "winner" or result is None or result.reason == "domino":
            return rules.next_lead
        if rules.lead_after_block == "winner" and result.winner is None:
            return "highest"
        return rules.lead_after_block

    def _due_to_lead(self, deal: Deal) -> int | None:
        """Who must lead the next hand; None when it goes by lot."""
        if self._lead_rule == "highest":
            return deal.highest()[0]
        if self.hand and self._lead_rule == "rotate":
            return (self.hand.leader + 1) % self.rules.seats
        if self.hand and self.hand.result and self._lead_rule == "winner":
            return self.hand.result.won_by
        return None
