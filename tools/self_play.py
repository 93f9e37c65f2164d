"""Computer players' matches, for the coach's figures. The experts' are kept in a folder."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.coach.grading import is_decision
from dominoes_tui.engine import Level, Match, Rules, View, parse_move
from dominoes_tui.play.driver import play_on

SHARE_OF_DECISIONS = 0.15


def expert_matches(rules: Rules, seeds: range, folder: Path) -> Iterator[list[Match]]:
    """Every state of each seed's match, in order."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{rules.game.name}.jsonl"
    path.touch()
    kept = {each["seed"]: each["moves"] for each in map(json.loads, path.read_text().splitlines())}
    for seed in seeds:
        states, moves = [Match.start(rules)], []
        while (match := states[-1]).winner is None:
            if match.turn is None:
                states.append(match.deal(match.shuffle(seed))[0])
                continue
            if seed in kept:
                move = parse_move(kept[seed][len(moves)])
            else:
                move = choose_move(match.view(match.turn), Level.EXPERT)
            moves.append(str(move))
            states.append(match.play(move)[0])
        if seed not in kept:
            with path.open("a") as file:
                print(json.dumps({"seed": seed, "moves": moves}), file=file)
        yield states


def some_decisions(states: list[Match], share: float, chance: Random) -> Iterator[int]:
    """Places in `states`. A fixed number from each match would favour the short matches."""
    for place, match in enumerate(states):
        if match.turn is not None and chance.random() < share:
            view = match.view(match.turn)
            if is_decision(view, view.legal[0]):
                yield place


def strong_decisions(rules: Rules, chance: Random) -> Iterator[View]:
    """Without end, some of the turns with a choice, all through matches of strong players."""
    while True:
        match, seed = Match.start(rules), chance.getrandbits(32)
        while (match := play_on(match, [Level.STRONG] * rules.seats, seed)).winner is None:
            if match.turn is not None and chance.random() < SHARE_OF_DECISIONS:
                view = match.view(match.turn)
                if len(choices(view)) > 1:
                    yield view
