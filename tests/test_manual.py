"""The manual's examples and tables, held to the code."""

import doctest
import re
from pathlib import Path

import pytest

from dominoes_tui import engine, records
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.rules import RULE_VALUES, spell

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "screenshots/README.md", *sorted(ROOT.glob("docs/*.md"))]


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


@pytest.mark.parametrize("key", RULE_VALUES)
def test_the_table_of_house_rules_gives_the_engines_defaults(key):
    row = re.search(rf"^\| `{key}` \|.*?\| (.*) \|$", page("rules.md"), re.MULTILINE)[1]
    for cell, game in zip(row.split(" | "), GAMES.values(), strict=True):
        values = (spell(getattr(engine.Rules.of(game.name, seats), key)) for seats in (2, 4))
        default = " or ".join(dict.fromkeys(values))
        assert cell == (f"({default})" if key in game.fixed else default)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_links_lead_somewhere(path):
    for file, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists()
        assert not heading or heading in anchors(target)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
