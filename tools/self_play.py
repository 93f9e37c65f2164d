"""Two experts' matches for the coach's figures, played once and then kept in a folder."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from dominoes_tui.bots import choose_move
from dominoes_tui.coach.grading import is_decision
from dominoes_tui.engine import Level, Match, Rules, parse_move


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
