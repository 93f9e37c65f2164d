"""The look as Textual's own widgets take it: a theme, and for ASCII a filter."""

from rich.segment import Segment
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.theme import Theme

from .art.canvas import Spans
from .art.look import TO_ASCII, Look

THEME = "dominoes"


def theme_for(look: Look) -> Theme:
    """Each role of the palette is a variable, such as `$on-gold`."""
    colours = {
        role.replace("_", "-"): colour if colour.startswith("#") else f"ansi_{colour}"
        for role, colour in look.palette.items()
    }
    backdrop, text = colours["backdrop"], colours["text"]
    return Theme(
        THEME,
        primary=colours["gold"],
        foreground=text,
        background=backdrop,
        ansi=True,  # No shades are blended from these, which few colours could not show.
        variables={"ansi-background": backdrop, "ansi-foreground": text, **colours},
    )


def content(spans: Spans) -> Content:
    """Inked text for a built-in widget. None of it is read as markup."""
    parts = []
    for text, ink in spans:
        style = f"${ink.colour} on ${ink.on}" if ink.on else f"${ink.colour}"
        style += (" bold" if ink.bold else "") + (" underline" if ink.underline else "")
        parts.append((text, style.replace("_", "-")))
    return Content.assemble(*parts)


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=segment.text.translate(TO_ASCII)) for segment in segments]
