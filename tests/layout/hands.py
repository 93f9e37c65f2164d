"""Seeded lines of play for the layout's tests and benchmark. A hand is its line after each tile."""

import random
from collections.abc import Sequence
from itertools import pairwise

from dominoes_tui.bots import choose_move
from dominoes_tui.engine import End, Level, Match, Play, Rules
from dominoes_tui.engine.line import Line
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.layout import Layout

CHILDS = Rules.of("draw", 2, {"hand_size": 5, "hand_scores": "one", "open_racks": True})
CUBAN = Rules.of("block", 4, {"set": 9, "hand_size": 10, "teams": True})
DRAW_NINE = Rules.of("draw", 2, {"set": 9})
LONGEST_NINE = 51  # Every number is on nine other tiles, an odd count, so four are left over.


def rules_of(game: str, players: int | None = None) -> Rules:
    """With the target out of reach, so that no hand is cut short."""
    way = CHOICES[game]
    seats = players or way.seats
    far = {"target": 1000} if way.game.points_for else {}
    return Rules.of(way.game.name, seats, way.house_for(seats) | far)


def reshapes(layouts: Sequence[Layout]) -> bool:
    """Whether any play of a hand turned more than three laid tiles."""
    return any(
        sum(was.heading is not now.heading for was, now in zip(old.tiles, new.tiles, strict=False))
        > 3
        for old, new in pairwise(layouts)
    )


def hand_of(rules: Rules, seed: int, level: Level | None = None) -> list[Line]:
    """A hand between computer players of this level, or else of random plays."""
    chance = random.Random(seed)
    match = Match.start(rules)
    match, _ = match.deal(match.shuffle(seed))
    lines = []
    while match.turn is not None:
        moves = match.legal_moves()
        plays = [move for move in moves if isinstance(move, Play)]
        move = choose_move(match.view(match.turn), level, seed) if level else None
        move = move or chance.choice(plays or moves)
        match, _ = match.play(move)
        if isinstance(move, Play):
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
