"""The colours that the felt can be, with those of everything that is drawn on it."""

from .palettes import Palette

_ROLES = ("felt", "on_felt", "join", "marker", "ghost", "chosen", "on_ghost")

# By theme and colour depth. What is missing keeps the theme's own: green, or black for contrast.
_CLOTHS = {
    ("felt", "all"): {
        "blue": "#1c4f7c #aed3f2 #0e2a45 #0e2a45 #356fa3 #9cc8ee #e0effb",
        "red": "#632630 #f2bcc0 #38121a #38121a #8a424d #eeaab0 #fbe3e5",
        "slate": "#39414a #c5cfd9 #1c2126 #1c2126 #59646f #b7c3cf #eaeff4",
    },
    ("light", "all"): {
        "blue": "#93b7d9 #14304d #56799c #c5dbef #b7d1e9 #e2eefa #2f5277",
        "red": "#d49c9c #4d1519 #9c5f60 #edcaca #e5bcbc #fae6e6 #773236",
        "slate": "#a9b1ba #232a31 #6b747e #d3d9df #c6cdd4 #edf0f3 #434c56",
    },
    ("felt", "256"): {
        "green": "#005f5f #afd7d7 #008787 #1c1c1c #008787 #87d7d7 #eeeeee",
        "blue": "#005f87 #afd7ff #0087af #1c1c1c #0087af #87d7ff #eeeeee",
        "red": "#5f0000 #ffafaf #875f5f #1c1c1c #875f5f #d7afaf #eeeeee",
        "slate": "#444444 #d0d0d0 #1c1c1c #1c1c1c #626262 #bcbcbc #eeeeee",
    },
    ("light", "256"): {
        "green": "#87af87 #1c1c1c #5f875f #afd7af #afd7af #d7ffd7 #005f00",
        "blue": "#87afd7 #1c1c1c #5f87af #afd7ff #afd7ff #d7ffff #005f87",
        "red": "#d78787 #1c1c1c #af5f5f #ffd7d7 #d7afaf #ffd7d7 #5f0000",
        "slate": "#a8a8a8 #1c1c1c #767676 #d0d0d0 #c6c6c6 #eeeeee #444444",
    },
}
_SIXTEEN = {
    "blue": {"felt": "blue", "ghost": "magenta", "back": "magenta"},
    "red": {"felt": "red"},
    "slate": {"felt": "bright_black"},
}


def cloth(theme: str, colours: str, felt: str) -> Palette:
    """What this colour of felt changes in a theme's palette."""
    if colours == "16" and theme != "contrast":
        return _SIXTEEN.get(felt, {})
    shades = _CLOTHS.get((theme, colours), {}).get(felt, "")
    return dict(zip(_ROLES, shades.split(), strict=False))
