"""The keys of the screen below, and the rules in force."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ...engine import Rules
from ...language import marked, tr
from ...words.count import count_sum
from ...words.help import can_draw, marks, mouse, spinner_examples
from ...words.rulebook import rulebook
from ...words.ways import title
from .. import keys
from ..art.canvas import Span
from ..art.look import BOLD, MUTED, PLAIN
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.page import Page, heading, paragraph
from .base import BaseScreen
from .spinner_picture import SpinnerPicture


class HelpScreen(BaseScreen):
    DEFAULT_CSS = """
    HelpScreen {
        #keys { height: auto; }
        .example { margin-top: 1; }
        SpinnerPicture { width: 26; margin-right: 2; }
        &.-wide.-tall #keys { dock: left; width: 44; padding: 0 3 0 1; }
        &.-wide.-tall #keys > .columns { layout: vertical; margin-bottom: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [keys.BACK]

    def __init__(self, about: BaseScreen) -> None:
        super().__init__()
        self._rules = rules = about.rules
        scene = about.scene_in_play
        self._at_table, self._for_a_child = bool(scene), bool(scene and scene.for_a_child)
        offers = self.app.keymap.offers(about)
        lost = [offer.binding for offer in offers if not offer.keys]
        enabled = [offer.binding for offer in offers]
        unused = [] if rules and rules.claim else [keys.CALL, keys.MUGGINS]
        reworded = {}
        if rules and not can_draw(rules):
            unused.append(keys.DRAW)
            reworded[keys.LAY] = replace(keys.LAY, tooltip=marked("lay it"))
        self._keys = [
            reworded.get(key, key)
            for node in (about.focused or about).ancestors_with_self
            for key in keys.declared(node)
            # At a table the keys come and go with the turn.
            if key not in (*unused, *lost) and (scene or key in enabled)
        ]

    def content(self) -> ComposeResult:
        rules = self._rules
        about = tr("the keys, and the rules of {game}", game=title(rules)) if rules else ""
        yield TitleBar(tr("Help"), about)
        with Page():
            with Vertical(id="keys"):
                yield heading(tr("Keys"))
                rows = list(self._key_rows())
                half = (len(rows) + 1) // 2
                yield Horizontal(
                    _table(rows[:half], 30), _table(rows[half:], 30), classes="columns"
                )
                if self._at_table and rules:
                    yield paragraph(mouse(rules))
            if rules:
                yield from self._rulebook(rules)

    def _key_rows(self) -> Iterator[tuple[str, str]]:
        """A pair of keys shares a row."""
        for key in self._keys:
            together = [each for each in self._keys if key.group and each.group is key.group]
            if key.tooltip:
                yield " ".join(map(self.app.get_key_display, together or [key])), tr(key.tooltip)

    def _rulebook(self, rules: Rules) -> ComposeResult:
        for topic, text in rulebook(rules):
            yield heading(topic)
            yield paragraph(text)
        for line, caption in spinner_examples(rules):
            words = Static(content([(f"{count_sum(line)}\n", BOLD), (caption, MUTED)]))
            yield Horizontal(SpinnerPicture(line), words, classes="columns example")
        yield heading(tr("Marks"))
        yield _table(list(marks(rules, for_a_child=self._for_a_child)), 64)


def _table(rows: list[tuple[str, str]], width: int) -> Static:
    spans: list[Span] = []
    widest = max([6, *(len(key) for key, _ in rows)])
    for key, does in rows:
        spans += [
            ("\n" if spans else "", PLAIN),
            (f"{key:{widest}} ", BOLD),
            (f"\n{'':{widest}} ".join(wrap(does, width + 6 - widest)), PLAIN),
        ]
    return Static(content(spans))
