"""Each kind of reason is checked against the engine, with the hidden tiles face up."""

import re
from collections import Counter
from dataclasses import dataclass

from dominoes_tui.bots.choices import choices
from dominoes_tui.bots.masks import tiles_in
from dominoes_tui.bots.reasons import LONGEST, explain
from dominoes_tui.bots.tracker import may_hold
from dominoes_tui.engine import Action, HandEnded, Match, Move, Passed, Scored
from dominoes_tui.engine.scoring import goes_out, play_points

from .tables import KINDS, position, random_positions, to_move

NAMES = [letter * 20 for letter in "ABCD"]


@dataclass
class Case:
    """A move, and what is really so before and after it."""

    match: Match
    move: Move

    def __post_init__(self):
        self.view = to_move(self.match)
        self.after, self.events = self.match.play(self.move)
        self.hand = self.after.hand
        self.rack, self.theirs = self.hand.racks[self.view.seat], self.hand.racks[self.hand.turn]
        self.open = set(self.hand.line.numbers)
        self.name = NAMES[self.hand.turn]

    def others(self):
        return [Case(self.match, play) for play in self.view.plays]

    def points(self):
        return sum(event.points for event in self.events if isinstance(event, Scored))

    def fitting(self, tiles):
        return [tile for tile in tiles if self.open & set(tile)]

    def suspects(self):
        possible = tiles_in(may_hold(self.view)[self.hand.turn])
        return [tile for tile in possible if tile in self.view.unseen]

    def replies(self):
        rules, line, seat = self.match.rules, self.hand.line, self.hand.turn
        going_out = goes_out(rules, seat, self.view.rack_sizes)
        score = self.view.scores[rules.side_of(seat)]
        counts = ([line.after(p).count for p in line.plays_for(t)] for t in self.suspects())
        best = (max(play_points(rules, c, going_out, score) for c in cs) for cs in counts if cs)
        return [points for points in best if points]

    def lacks(self, did, listed):
        passes = (e for e in self.view.log if isinstance(e, Passed) and e.seat == self.hand.turn)
        passed = {number for event in passes for number in event.numbers}
        held = {number for tile in self.theirs for number in tile}
        return not numbers(listed) & held and (did == "has no" or numbers(listed) <= passed)


def numbers(listed):
    return set(map(int, re.findall(r"\d", listed)))


def number(word):
    return int({"none": 0, "a": 1}.get(word, word))


CLAIMS = {
    r"Scores (\d+)": lambda c, n: c.points() == int(n),
    r"Scores (\d+) and wins the match": lambda c, n: (
        c.points() == int(n) and c.after.winner == c.match.rules.side_of(c.view.seat)
    ),
    r"It is your last tile, so you go out": lambda c: (
        not c.rack and isinstance(c.hand.result, HandEnded)
    ),
    r"No tile is left that fits, so this blocks the hand": lambda c: (
        not any(map(c.fitting, (*c.hand.racks, c.hand.boneyard)))
    ),
    r"The highest (double|tile) must lead": lambda c, kind: (
        c.match.hand.must_lead == c.move.tile and c.move.tile.is_double == (kind == "double")
    ),
    r"It is your only tile that fits": lambda c: {p.tile for p in c.view.plays} == {c.move.tile},
    r"NAME (passed on|has no) (.+), and this leaves nothing else open": lambda c, did, ns: (
        c.lacks(did, ns) and numbers(ns) == c.open
    ),
    r"NAME (passed on|has no) (.+), and this leaves them open": lambda c, did, ns: (
        c.lacks(did, ns) and numbers(ns) < c.open
    ),
    r"NAME cannot hold a tile that fits after this": lambda c: not c.fitting(c.theirs),
    r"Only you can play on the (\d): you hold all the rest": lambda c, n: (
        int(n) in c.open
        and any(int(n) in tile for tile in c.rack)
        and not any(int(n) in tile for tile in c.view.unseen)
    ),
    r"No tile NAME can be holding would score next": lambda c: not c.replies(),
    r"Only (\d+) tiles? that NAME might hold would score next": lambda c, n: (
        len(c.replies()) == int(n)
    ),
    r"NAME's tiles can score at most (\d+) next; another play risks (\d+)": lambda c, n, m: (
        max(c.replies()) == int(n) and any(int(m) in other.replies() for other in c.others())
    ),
    r"Sheds a double, which fits only one number": lambda c: c.move.tile.is_double,
    r"You keep (a|\d+) tiles? that fits? the new ends": lambda c, n: (
        len(c.fitting(c.rack)) == number(n)
    ),
    r"Sheds (\d+) pips, the most you can": lambda c, n: (
        c.move.tile.pips == int(n) == max(play.tile.pips for play in c.view.plays)
    ),
    r"Leaves NAME the fewest answers: (\d+) of the tiles they might hold": lambda c, n: (
        len(c.fitting(c.suspects())) == int(n)
        and all(len(other.fitting(other.suspects())) >= int(n) for other in c.others())
    ),
    r"You still hold every number you had": lambda c: (
        set(c.move.tile) <= {n for tile in c.rack for n in tile}
    ),
    r"You keep (\d) different numbers; another tile leaves you (\d)": lambda c, n, m: (
        len(numbers(str(c.rack))) == int(n) > int(m)
        and any(len(numbers(str(other.rack))) == int(m) for other in c.others())
    ),
    r"Leaves (\d.*) open, which fit (\w+) of your tiles and (\w+) of the (\d+) unseen": (
        lambda c, ns, ours, theirs, unseen: (
            numbers(ns) == c.open
            and len(c.fitting(c.rack)) == number(ours)
            and len(c.fitting(c.view.unseen)) == number(theirs)
            and len(c.view.unseen) == int(unseen)
        )
    ),
    r"No tile fits and there is nothing you may draw": lambda c: c.view.legal == (Action.PASS,),
    r"No tile fits, so you must draw": lambda c: c.view.legal == (Action.DRAW,),
    r"A draw adds to your choices and leaves the others one tile fewer": lambda c: (
        c.move is Action.DRAW
    ),
    r"You keep the turn and can still score (\d+)": lambda c, n: any(
        other.points() == int(n) for other in c.others()
    ),
    r"Nothing you hold scores now": lambda c: not any(other.points() for other in c.others()),
}


def check(case):
    """The kinds of claim in this move's reason, each of which must be true."""
    reason = explain(case.view, case.move, NAMES)
    assert len(reason) <= LONGEST
    for sentence in reason.replace(case.name, "NAME").removesuffix(".").split(". "):
        [(claim, found)] = [(c, found) for c in CLAIMS if (found := re.fullmatch(c, sentence))]
        assert CLAIMS[claim](case, *found.groups()), sentence
        yield claim


def test_every_kind_of_reason_is_given_and_only_when_true():
    given = Counter(
        claim
        for kind in KINDS
        for match in random_positions(kind, 14, claim=False)
        for move in choices(to_move(match))[:4]
        for claim in check(Case(match, move))
    )
    assert set(given) == set(CLAIMS)


def test_a_muggins_call_is_explained_by_the_points_missed():
    match = position("all-fives", ["5-5 1-1", "5-0 6-6"], "5-5", claim=True)
    assert "made 10" in explain(to_move(match), Action.MUGGINS, NAMES)
