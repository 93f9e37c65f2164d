"""Reads a screen in Spanish for English that is left, and for words that are cut.

The Spanish is put letter for letter into another alphabet, so it keeps its widths and any Latin
word is English. A drawing's cuts are recorded as it is drawn.
"""

import re
from functools import cache

from textual.content import Content
from textual.geometry import Region
from textual.scroll_view import ScrollView
from textual.widgets import Input, OptionList

from dominoes_tui import catalogues
from dominoes_tui.ui.art.canvas import Canvas, width_of
from dominoes_tui.ui.widgets.painted import Painted
from tests.languages import disguised, undisguised

from .sitting import NAMES

_NOT_ENGLISH = {*NAMES, "Ada", "Max", "Kit", "Lou", "Sol", "English", "ctrl"}
_STORED = r"\S*\.(?:json|txt)\b|/\S+|Español|Expert|Stand-in"
"""Files, a language's own name, and the names in a daily deal that was played in English."""
_CUT = re.compile(r"(?<![…\d])…(?![\d━])")
"""An ellipsis, but not those of a pile of tiles or of houses."""
_LETTER = re.compile(r"[^\W\d_]")


class _Disguised:
    """A catalogue whose own ellipses cannot be taken for cuts."""

    def __init__(self, catalogue):
        self._catalogue = catalogue

    def gettext(self, message):
        return _disguise(self._catalogue.gettext(message), message)

    def ngettext(self, one, many, n):
        return _disguise(self._catalogue.ngettext(one, many, n), one if n == 1 else many)

    def pgettext(self, context, message):
        return _disguise(self._catalogue.pgettext(context, message), message)


@cache
def _disguise(spanish, english):
    """A word or two, such as Sniff, may be the same in both. More are left to be found."""
    same = spanish == english and len(re.findall(r"(?<![{\w])[A-Za-z]+", english)) > 2
    return spanish if same else disguised(spanish).replace("…", "⋯")


def prepare(monkeypatch):
    spanish = _Disguised(catalogues._read(catalogues.compiled_path("es")))
    monkeypatch.setattr(catalogues, "_read", lambda _: spanish)
    monkeypatch.setenv("LANGUAGE", "es")
    catalogues.use_language("es")
    text, write, paste = Canvas.text, Canvas.write, Canvas.paste

    def checked_text(canvas, x, y, words, *ink, **named):
        if _LETTER.search(words):
            start = x + len(words) - len(words.lstrip())
            area = Region(start, y, width_of([(words.strip(), None)]), 1)
            if not _whole(canvas).contains_region(area):
                _cuts(canvas).append(f"beyond the drawing: {words!r}")
            elif _LETTER.search(under := "".join(canvas.chars[y][start : area.right])):
                _cuts(canvas).append(f"written over {under!r}: {words!r}")
        return text(canvas, x, y, words, *ink, **named)

    def checked_write(canvas, x, y, spans, room=None):
        words = "".join(words for words, _ in spans).rstrip()
        if width_of([(words, None)]) > (canvas.width - x if room is None else room):
            _cuts(canvas).append(f"too long: {words!r}")
        return write(canvas, x, y, spans, room)

    def checked_paste(canvas, x, y, picture):
        _cuts(canvas).extend(_cuts(picture))
        paste(canvas, x, y, picture)

    monkeypatch.setattr(Canvas, "text", checked_text)
    monkeypatch.setattr(Canvas, "write", checked_write)
    monkeypatch.setattr(Canvas, "paste", checked_paste)


def _whole(canvas):
    return Region(0, 0, canvas.width, canvas.height)


def _cuts(canvas):
    return vars(canvas).setdefault("cuts", [])


def faults(screen, selector=None):
    """Of the widgets selected, or else of all that are shown or that scrolling would show."""
    return {
        f"{type(screen).__name__} {type(widget).__name__}: {fault}"
        for widget in (screen.query(selector) if selector else _shown(screen))
        for fault in _faults(widget)
    }


def _shown(node):
    for child in node.displayed_children:
        if child.visible:
            yield from _shown(child) if child.children else [child]


def _faults(widget):
    text, cuts = _text_and_cuts(widget)
    if _LETTER.search(text) and not _within_reach(widget):
        cuts.append(f"out of view: {text.strip()[:80]!r}")
    cuts += [f"shortened: {line.strip()!r}" for line in text.splitlines() if _CUT.search(line)]
    yield from map(undisguised, cuts)
    if words := english(text):
        yield f"English: {' '.join(words)}"


def english(text):
    words = re.findall(r"[A-Za-z]{2,}", re.sub(_STORED, "", text))
    return [word for word in words if word not in _NOT_ENGLISH]


def _text_and_cuts(widget):
    width, height = widget.size
    if isinstance(widget, Painted):
        widget.catch_up()
        return widget._canvas.plain_text(), [*_cuts(widget._canvas)]
    if isinstance(widget, Input):
        text = widget.value or widget.placeholder
        return text, [f"too long: {text!r}"] * (len(text) > width)
    if isinstance(widget, ScrollView):
        rows = [widget.render_line(y).text for y in range(height)]
        if isinstance(widget, OptionList):
            rows += [str(option.prompt) for option in widget.options]
        return "\n".join(rows), ["too wide"] * (widget.virtual_size.width > width)
    visual = widget._render()
    rows = [
        strip.text for strip in visual.to_strips(widget, visual, width, None, widget.visual_style)
    ]
    text = "\n".join(rows).rstrip()
    cuts = [f"too tall: {text!r}"] * (len(text.splitlines()) > height)
    if isinstance(visual, Content) and "".join(visual.plain.split()) != "".join(text.split()):
        cuts.append(f"too wide: {visual.plain!r}")
    return text, cuts


def _within_reach(widget):
    """Whether each container holds the whole of it, or scrolls up and down to it."""
    area = widget.region
    for container in widget.ancestors[:-1]:
        room = container.region
        if container.allow_vertical_scroll:
            area = Region(area.x, room.y, area.width, room.height)
        if not room.contains_region(area):
            return False
    return True
