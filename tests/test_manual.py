"""The manual's examples and tables, held to the code."""

import doctest
import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

from dominoes_tui import __version__, engine, records
from dominoes_tui.coach.known import follow
from dominoes_tui.coach.reasons import Kind, Measure
from dominoes_tui.coach.weighing import Verdict
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.rules import RULE_VALUES, fixed_in, spell
from dominoes_tui.engine.ways import WAYS
from dominoes_tui.plain.words.commands import COMMANDS
from dominoes_tui.records.position import parse_position
from dominoes_tui.records.settings import Settings
from dominoes_tui.ui.review.verdicts import SIGNS
from dominoes_tui.words.house_rules import rule_label

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "screenshots/README.md",
    *sorted(ROOT.glob("docs/*.md")),
]
listed = ", ".join


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_library_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert attempted and not failed


@pytest.mark.parametrize("name", [*engine.__all__, *records.__all__])
def test_every_public_name_is_documented(name):
    assert re.search(rf"`{name}\b", page("library.md"))


def test_the_example_record_opens():
    example = page("records.md").split("```json")[1].split("```")[0]
    assert records.parse_record(example.encode()).match().scores == (10, 10)


def test_the_example_position_opens():
    example = page("records.md").split("## Positions")[1].split("```json")[1].split("```")[0]
    assert follow(parse_position(example.encode()))[-1].view.scores == (35, 20)


@pytest.mark.parametrize("key", RULE_VALUES)
def test_a_house_rules_row_has_its_label_its_values_and_the_engines_defaults(key):
    row = re.search(rf"^\| {rule_label(key)} `{key}` \| (.*) \|$", page("rules.md"), re.MULTILINE)
    values, defaults, _meaning = row[1].split(" | ")
    allowed = RULE_VALUES[key]
    ranged = isinstance(allowed, range)
    assert values == (f"{allowed[0]} to {allowed[-1]}" if ranged else listed(map(spell, allowed)))
    games = defaultdict(list)
    for game in GAMES.values():
        usual = (spell(getattr(engine.Rules.of(game.name, seats), key)) for seats in (2, 4))
        default = " or ".join(dict.fromkeys(usual))
        if key in fixed_in(game):
            assert default == spell(allowed[0])
        else:
            games[default].append(game.title)
    told = "; ".join(f"{default} in {listed(titles)}" for default, titles in games.items())
    assert defaults == told.removesuffix(f" in {listed(game.title for game in GAMES.values())}")


def test_the_readme_counts_the_ways_and_the_house_rules():
    counts = f"{len(GAMES)} games, {len(WAYS)} ways to play them and {len(RULE_VALUES)} house rules"
    assert counts in " ".join(PAGES[0].read_text("utf-8").split())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("commands.md", [*Kind, *Measure, *get_args(Verdict)]),
        ("records.md", set(Settings.__struct_fields__) - {"format"}),
        ("training.md", SIGNS.values()),
        ("typed-game.md", COMMANDS),
    ],
    ids=["measures", "settings", "signs", "typed commands"],
)
def test_a_page_leaves_out_none_of_its_words(name, words):
    assert set(words) <= set(re.findall(r"`([^` ]+)[` ]", page(name)))


def test_every_picture_is_shown():
    shown = "".join(path.read_text("utf-8") for path in PAGES)
    pictures = [path.name for path in ROOT.glob("screenshots/*") if path.suffix in (".png", ".gif")]
    assert [name for name in pictures if not re.search(rf"[(/]{name}\)", shown)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_links_lead_somewhere(path):
    for file, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists()
        assert not heading or heading in anchors(target)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_changelog_begins_with_this_version():
    assert (
        re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[0] == __version__
    )
