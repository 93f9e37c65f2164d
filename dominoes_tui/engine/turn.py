"""What one legal move does: the next hand, the scores and the events."""

from dataclasses import replace

from .ending import going_out_bonuses, settle
from .events import (
    CalledMuggins,
    Drew,
    Event,
    MatchEnded,
    Part,
    Passed,
    Played,
    Scored,
    Wiped,
)
from .hand import Challenge, Hand
from .moves import Action, Move, Play
from .scoring import earned, goes_out, match_winner, pass_bonus, play_points, wipes, with_points


class Turn:
    def __init__(self, hand: Hand, hand_number: int, scores: tuple[int, ...]) -> None:
        self.hand = hand
        self.hand_number = hand_number
        self.rules = hand.rules
        self.seat = hand.turn
        self.side = self.rules.side_of(self.seat)
        self.scores = scores
        self.winner: int | None = None
        self.events: list[Event] = []

    def make(self, move: Move) -> None:
        if isinstance(move, Play):
            self._lay(move)
        elif move is Action.DRAW:
            self._draw()
        elif move is Action.MUGGINS:
            self._call_muggins()
        elif self.hand.result:  # The chance to call Muggins is let go.
            self.hand = replace(self.hand, challenge=None)
            self._look_at_target()
        else:
            self._pass()

    def _lay(self, play: Play) -> None:
        hand, rules, seat, score = self.hand, self.rules, self.seat, self.scores[self.side]
        going_out = goes_out(rules, seat, [len(rack) for rack in hand.racks])
        line = hand.line.after(play)
        count = line.count
        points = play_points(rules, count, going_out, score)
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
            drew=0,
            challenge=Challenge(following, missed) if rules.claim else None,
        )
        on = line.laid[-1].inner if play.end else None
        self.events.append(Played(seat, play.tile, play.end, count, play.call, on))
        if points > missed:
            self._score(Scored(seat, points))
        if bonus := pass_bonus(hand.line, hand.passes, seat, score):
            self._score(bonus)
        if going_out and self.winner is None:
            bonuses = going_out_bonuses(hand.line, play.tile, self.hand_number)
            self._end_hand(seat, blocked=False, bonuses=bonuses)

    def _draw(self) -> None:
        hand, seat = self.hand, self.seat
        racks = (*hand.racks[:seat], hand.racks[seat] + hand.boneyard[:1], *hand.racks[seat + 1 :])
        self.hand = replace(
            hand,
            racks=racks,
            boneyard=hand.boneyard[1:],
            drew=hand.drew + 1,
            drew_extra=(*hand.drew_extra, seat) if hand.plays() else hand.drew_extra,
            challenge=None,
        )
        self.events.append(Drew(seat, hand.line.numbers))

    def _pass(self) -> None:
        hand, rules = self.hand, self.rules
        may_draw_later = rules.draws_a_turn and len(hand.boneyard) > rules.reserve
        passes = 0 if may_draw_later else hand.passes + 1
        self.hand = replace(hand, turn=hand.next_seat(), passes=passes, drew=0, challenge=None)
        self.events.append(Passed(self.seat, hand.line.numbers))
        if passes == sum(1 for rack in hand.racks if rack):
            last = next(event.seat for event in reversed(hand.log) if isinstance(event, Played))
            self._end_hand(last, blocked=True)

    def _call_muggins(self) -> None:
        assert self.hand.challenge
        missed = self.hand.challenge.points
        self.hand = replace(self.hand, challenge=None)
        self.events.append(CalledMuggins(self.seat, right=missed > 0))
        if points := earned(self.rules, missed, self.scores[self.side]):
            self._score(Scored(self.seat, points))
        else:
            self._look_at_target()

    def _score(self, scored: Scored) -> None:
        self.events.append(scored)
        self.scores = with_points(self.scores, self.side, scored.points)
        self._look_at_target()

    def _end_hand(self, last: int, *, blocked: bool, bonuses: tuple[Part, ...] = ()) -> None:
        hand = self.hand
        result = settle(
            self.rules,
            hand.racks,
            self.scores,
            last,
            blocked=blocked,
            leader=hand.leader,
            after_tie=hand.after_tie,
            bonuses=bonuses,
        )
        self.events.append(result)
        if result.winner is not None:
            self.scores = with_points(self.scores, result.winner, result.points)
        wiped = wipes(self.rules, self.scores)
        if wiped:
            self.events.append(Wiped(self.scores))
            self.scores = (0,) * self.rules.sides
        self.hand = replace(self.hand, result=result, wiped=wiped)
        self._look_at_target()

    def _look_at_target(self) -> None:
        hand_over = self.hand.result is not None and self.hand.challenge is None
        self.winner = match_winner(self.rules, self.scores, hand_over)
        if self.winner is not None:
            self.events.append(MatchEnded(self.winner))
