import json
import shlex
import sys
from dataclasses import replace

import pytest

from dominoes_tui import __version__
from dominoes_tui.cli import main
from dominoes_tui.cli.arguments import parse
from dominoes_tui.engine import Level, Player, Rules
from dominoes_tui.records import dump_record, load_record
from tests.plain.talk import saved as last_saved
from tests.plain.talk import typing
from tests.records.saves import FINISHED, UNFINISHED, saved

PLAY = "play --game sniff --players Ann,Bo"


def status_of(command):
    try:
        return main(shlex.split(command.replace("\\", "/")))
    except SystemExit as leaving:
        return leaving.code


@pytest.fixture
def opened(monkeypatch):
    """What each command would have opened its screen on, and with which warnings."""
    launches = []

    def launch(start, warnings=()):
        launches.append((start, warnings))
        return 0

    monkeypatch.setattr("os.isatty", lambda _: True)
    for command in ("play", "replay", "training", "analyse"):
        monkeypatch.setattr(f"dominoes_tui.cli.{command}.launch", launch)
    return launches


def test_no_command_opens_the_setup(opened):
    assert (status_of(""), opened) == (0, [(None, [])])


def test_play_takes_players_levels_rules_and_a_seed(opened):
    rules = "--target 99 --rule claim=true --rule Next-Lead=Rotate --rule drawing=any_time"
    assert status_of(f"play --game Muggins --players 'Zoë, Bo:Expert' --seed 7 {rules}") == 0
    record = load_record(opened[0][0].path)
    house = {"target": 99, "claim": True, "next_lead": "rotate", "drawing": "any-time"}
    assert record.rules == Rules.of("all-fives", 2, house)
    assert (record.players, record.seed) == ((Player("Zoë"), Player("Bo", Level.EXPERT)), 7)


def test_the_same_seed_gives_the_same_deal_and_no_seed_a_new_one(opened):
    for seed in ("--seed 0", "--seed 0", "", ""):
        status_of(f"{PLAY} {seed}")
    assert len({session._record.hands for session, _ in opened}) == 3


def test_resume_takes_the_latest_unfinished_match_and_names_the_bad_files_before_it(opened, capsys):
    saved("older.json", UNFINISHED, at=1)
    latest = saved("latest.json", UNFINISHED, at=2)
    saved("finished.json", FINISHED, at=3)
    saved("bad\u202e.json", b"{", at=4)
    assert status_of("resume") == 0
    [(session, [warning])] = opened
    assert session.path == latest
    for message in (warning, capsys.readouterr().err):
        assert r"bad\u202e.json: it is damaged" in message


def test_resume_copies_in_a_file_from_outside(opened, home):
    assert status_of(f"resume {saved('../../outside.json', UNFINISHED)}") == 0
    assert [*map(load_record, (home / "matches").iterdir())] == [UNFINISHED]


def test_replay_opens_the_viewer_on_the_record(opened):
    assert status_of(f"replay {saved('a.json', FINISHED)}") == 0
    assert opened[0][0].scene_at(-1).view.scores == FINISHED.match().scores


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("shuffle", "invalid choice"),
        ("play --game sniff", "--players"),
        ("play --game chess --players Ann,Bo", "unknown game 'chess'"),
        ("play --game sniff --players Ann", "2 to 4 players"),
        ("play --game sniff --players A,B,C,D,E", "2 to 4 players"),
        ("play --game sniff --players 'Ann Bo'", "commas"),
        ("play --game sniff --players Ann Bo", "commas"),
        ("play --game sniff --players Ann, Bo", "commas"),
        ("play --game sniff --players Ann,\u3164", "cannot be blank"),
        ("play --game sniff --players Ann,Ann\u200b", "two players have the name"),
        ("arena --game sniff --seats 'casual casual' --matches 1", "commas"),
        (f"{PLAY} --target 1.000", "from 1 to 1000"),
        (f"{PLAY} --target 1,00", "from 1 to 1000"),
        (f"{PLAY} --rule claim=2", "false or true"),
        ("play --game sniff --players Ann,", "cannot be empty"),
        ("play --game sniff --players Ann,ann", "two players have the name"),
        ("play --game sniff --players Ann,Bo:genius", "unknown level 'genius'"),
        ("play --game block --players Ann,Bo --rule spinner=true", "always false in Block"),
        (f"{PLAY} --target 0", "from 1 to 1000"),
        (f"{PLAY} --target many", "from 1 to 1000"),
        (f"{PLAY} --target 50 --rule target=60", "two different values"),
        (f"{PLAY} --seed x", "not a whole number"),
        (f"{PLAY} --seed {2**64}", "64 bits"),
        (f"{PLAY} --rule claim", "KEY=VALUE"),
        (f"{PLAY} --rule jokers=2", "unknown rule 'jokers'"),
        (f"{PLAY} --rule teams=true", "four players"),
        ("resume", "no unfinished match"),
        ("resume missing.json", "missing.json: no such file"),
        ("resume .", ".: is a directory"),
        ("resume bad.json", "bad.json: it is damaged"),
        ("replay", "FILE"),
        ("replay bad.json", "bad.json: it is damaged"),
        ("replay undealt.json", "undealt.json: nothing has been dealt"),
        ("replay bad.json bad.json", "opens one file"),
        ("hint bad.json --json", "bad.json: it is damaged"),
        ("hint bad.json --level genius", "unknown level"),
        ("arena --game sniff --seats casual --matches 1", "2 to 4 players"),
        ("arena --game sniff --seats casual,casual --matches 0", "from 1 to"),
    ],
)
def test_a_bad_argument_or_file_gets_its_cause_and_starts_nothing(
    command, cause, opened, capsys, monkeypatch, home
):
    saved("../bad.json", b"{")
    saved("../undealt.json", replace(FINISHED, hands=()))
    monkeypatch.chdir(home)
    assert status_of(command) in (1, 2)
    out, err = capsys.readouterr()
    assert cause in err.splitlines()[-1]
    assert (out, opened, [*(home / "matches").iterdir()]) == ("", [], [])


@pytest.mark.parametrize("command", ["", PLAY, "resume", "replay {}"])
def test_without_a_terminal_a_screen_says_so_and_saves_nothing(command, monkeypatch, capsys):
    monkeypatch.setattr("os.isatty", lambda _: False)
    path = saved("a.json", UNFINISHED, at=1000)
    assert status_of(command.format(path.as_posix())) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), "needs a terminal" in err) == ("", 1, True)
    assert ([*path.parent.iterdir()], path.stat().st_mtime) == ([path], 1000)


def test_the_version_needs_no_installed_package(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "importlib.metadata", None)
    assert status_of("--version") == 0
    assert capsys.readouterr().out == f"dominoes {__version__}\n"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("--target 1,000", "--target 1000"),
        ("--seed '1 000 000'", "--seed 1000000"),
        ("--rule 'Hand size = 5'", "--rule hand_size=5"),
        ("--rule teams=1", "--rule teams=true"),
        ("--rule teams=Yes --rule claim=0", "--rule teams=true --rule claim=false"),
        ("--rule 'drawing=When stuck'", "--rule drawing=when-stuck"),
    ],
)
def test_a_value_is_read_as_people_type_it(typed, meant):
    one, other = (vars(parse(shlex.split(f"{PLAY} {each}"))) for each in (typed, meant))
    assert repr(one) == repr(other)


def test_a_person_named_like_a_level_is_seated_with_a_warning(opened, capsys):
    assert status_of("play --game sniff --players Ann,expert") == 0
    [(session, [warning])] = opened
    assert session.scene.players == (Player("Ann"), Player("expert"))
    assert "write Bo:expert" in warning and warning in capsys.readouterr().err


@pytest.mark.parametrize("command", ["resume", "replay", "replay --json", "hint", "review"])
def test_a_misspelt_bot_is_warned_of_by_every_command(command, opened, capsys, little_effort):
    record = dump_record(FINISHED if command == "review" else UNFINISHED)
    path = saved("a.json", record.replace(b'"Bo"', b'"Bo", "bots": "expert"'))
    assert status_of(f"{command} {path}") == 0
    assert "a.json: 'Bo' is seated as a person" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ann, Bo and Cy", ["Ann", "Bo", "Cy"]),
        ("Ann and Bo", ["Ann", "Bo"]),
        ("Ann,Mum and Dad", ["Ann", "Mum and Dad"]),
    ],
)
def test_players_may_be_listed_as_in_a_sentence(typed, names):
    players = parse(["play", "--game", "draw", "--players", typed]).players
    assert [player.name for player in players] == names


@pytest.mark.parametrize(
    ("rule", "limit"), [("target=5", 3), ("extra_draws=0", 0), ("drawing=when-stuck", 0)]
)
def test_every_command_starts_sniff_as_the_first_screen_does(
    home, capsys, monkeypatch, rule, limit
):
    game = ["--game", "sniff", "--rule", rule]
    typing(["play", *game, "--players", "Ann,Bo"])
    assert last_saved(home).rules.extra_draws == limit

    started = []
    monkeypatch.setattr("dominoes_tui.cli.play.require_terminal", lambda: None)
    monkeypatch.setattr("dominoes_tui.cli.play.launch", lambda it, _: started.append(it) or 0)
    main(["play", *game, "--players", "Ann,Bo"])
    assert started[0].scene.rules.extra_draws == limit

    main(["arena", *game, "--seats", "casual,casual", "--matches", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["rules"].get("extra_draws", 0) == limit
    assert Rules.of("sniff").extra_draws == 0
