"""Seeded lines of play for the layout's tests and benchmark. A hand is its line after each tile."""

import random
from collections.abc import Sequence

from dominoes_tui.engine import End, Match, Play, Rules
from dominoes_tui.engine.line import Line

GAMES = ("block", "draw", "all-fives", "sniff", "fives-and-threes")
CUBAN = Rules.of("block", 4, {"set": 9, "hand_size": 10, "teams": True})
DRAW_NINE = Rules.of("draw", 2, {"set": 9})
LONGEST_NINE = 51  # Every number is on nine other tiles, an odd count, so four are left over.


def played_hand(seed: int, games: Sequence[str] = GAMES) -> list[Line]:
    """A hand of random plays; the seed picks the game and the number of players in rotation."""
    # The target is out of reach, so that no hand is cut short.
    rules = Rules.of(games[seed % len(games)], 2 + seed // len(games) % 3, {"target": 1000})
    return hand_of(rules, seed)


def hand_of(rules: Rules, seed: int) -> list[Line]:
    """A hand of random plays."""
    chance = random.Random(seed)
    match = Match.start(rules)
    match, _ = match.deal(match.shuffle(seed))
    lines = []
    while match.turn is not None:
        moves = match.legal_moves()
        plays = [move for move in moves if isinstance(move, Play)]
        match, _ = match.play(chance.choice(plays or moves))
        if plays:
            lines.append(match.hand.line)
    return lines


def built_hand(
    seed: int, rules: Rules, tiles: int = 28, ends: Sequence[End] | None = None
) -> list[Line]:
    """A hand of exactly this many tiles, played on `ends` in rotation, or else anywhere."""
    chance = random.Random(seed)
    while True:
        line, unplayed, lines = Line(rules), list(rules.tiles), []
        while plays := [
            play
            for tile in unplayed
            for play in line.plays_for(tile)
            if not (ends and lines) or play.end is ends[(len(lines) - 1) % len(ends)]
        ]:
            play = chance.choice(plays)
            unplayed.remove(play.tile)
            line = line.after(play)
            lines.append(line)
            if len(lines) == tiles:
                return lines
