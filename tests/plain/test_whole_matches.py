import os
import random
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from dominoes_tui.engine import Level, Tile
from dominoes_tui.engine.rules import RULE_VALUES, spell
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.play.session import Session
from dominoes_tui.records import Record
from dominoes_tui.words.results import side_names
from tests.plain.talk import TILE, by_ear, converse, saved, typing
from tests.positions import NAMES, random_rules

ROOT = Path(__file__).parents[2]


def on_pipes(args, answer, **env):
    """All that a real process writes. A prompt that was not flushed would hang this."""
    command = [sys.executable, "-X", "importtime", "-m", "dominoes_tui", *args]
    log = os.environ["DOMINOES_HOME"] + ".imports"
    with open(log, "w+") as imports:  # noqa: PTH123
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": imports}
        with subprocess.Popen(command, cwd=ROOT, env=os.environ | env, bufsize=0, **pipes) as game:
            written = heard = b""
            while data := game.stdout.read(1 << 16):
                written, heard = written + data, heard + data
                if heard.endswith(b"> "):
                    line, heard = answer(heard.decode().replace(os.linesep, "\n")), b""
                    if line is None:
                        game.stdin.close()
                    else:
                        game.stdin.write(f"{line}\n".encode())
        imports.seek(0)
        assert not re.search(r"\| +(textual|rich.console|readline)\b", imports.read())
    assert game.returncode == 0
    return written.decode().replace(os.linesep, "\n")


@pytest.mark.parametrize("game", CHOICES)
def test_a_whole_match_of_each_game_and_way_is_played_by_ear(game, home):
    players = "Ann,Bo" if CHOICES[game].seats == 2 else "Ann,Bo:beginner,Cy,Di:beginner"
    target = "2" if "love" in CHOICES[game].house else "20"
    chance = random.Random(1)
    args = ["play", "--game", game, "--players", players, "--target", target, "--seed", "3"]
    answer = partial(by_ear, chance=chance)
    if game == "latin":  # One in a real process, with people and computer players, will do.
        written = on_pipes(args, answer, PYTHONUTF8="1", DOMINOES_PLAIN="1")
    else:
        written = "".join(converse(args, answer))
    match = saved(home).match()
    winner = side_names(match.rules, NAMES)[match.winner].replace("&", "and")
    assert re.search(f"{winner} wins? the match", written)
    assert "not understood" not in written
    assert not re.search(r"[&=|\x00-\x09\x0b-\x1f\u2190-\u28ff]", written)


def test_the_end_of_input_saves_the_match(home):
    assert "The match is saved." in typing(["play", "--game", "draw", "--players", "Ann,Bo"])[-1]
    assert len(saved(home).hands) == 1


@pytest.mark.parametrize("seed", range(25))
def test_under_any_rules_no_question_is_answered_with_a_hidden_tile(
    seed, monkeypatch, little_effort
):
    chance = random.Random(seed)
    rules = random_rules(chance, {k: v for k, v in RULE_VALUES.items() if k != "open_racks"})
    seats = [name + chance.choice(("", "", f":{Level.BEGINNER}")) for name in NAMES[: rules.seats]]
    house = [f"--rule={key}={spell(value)}" for key, value in rules.house_rules().items()]
    questions = ("", "rack", "racks", "ends", "table", "history", "sheet", "score", "undo", "dig")
    questions += ("tracker", "sort", "repeat", "zzz", "show 3", "line", "tiles")
    people = [seat for seat, player in enumerate(seats) if ":" not in player]
    turns, may_know = iter(range(150)), set()
    sessions = []  # Kept off the disk, since saving every move would take most of the time.

    def start(*given):
        sessions.append(Session(Record.start(*given)))
        return sessions[0]

    monkeypatch.setattr(Session, "start", start)

    def answer(heard):
        match = sessions[0]._match
        hand, prompt = match.hand, heard.rpartition("\n")[2]
        now = {laid.tile for laid in hand.line.laid}
        if "Type next" in prompt or "rematch" in prompt:
            now = set(rules.tiles)
        elif len(people) == 1:
            now |= set(hand.racks[people[0]])
        elif prompt.endswith(" to play> "):
            now |= set(hand.racks[match.turn])
        # Drawn tiles are told to their owner even when the rack has been covered since.
        told = re.sub(r"You drew .*", "", heard) if may_know else heard
        named = re.findall(TILE, re.sub(r"At [\d-]+", "", told))  # That is a score under love.
        assert set(map(Tile.parse, named)) <= now | may_know, heard
        if next(turns, None) is None:
            return None
        line = chance.choice(questions) if chance.random() < 0.3 else by_ear(heard, chance)
        may_know.clear()
        if line in ("draw", "dig"):
            may_know.update(now)
        elif line == "undo":  # It names the tile, which everyone has seen.
            may_know.update(laid.tile for laid in hand.line.laid)
        return line

    game = ["--game", rules.game.name, "--players", ",".join(seats), "--seed", seed]
    assert len(converse(["play", *game, *house], answer)) > 1
