"""Each theme's colours, by the part they play."""

Palette = dict[str, str]


def _numbered(role: str, colours: str) -> Palette:
    return {f"{role}{number}": colour for number, colour in enumerate(colours.split())}


def _sheet(colours: str) -> Palette:
    roles = ("paper", "name", "pen", "red_pen", "pencil", "ruled", "wood", "hole", "peg")
    return dict(zip(roles, colours.split(), strict=True))


FELT: Palette = {
    **_sheet("#f3ead0 #2b251b #22407c #b3261e #6b6250 #c4b68f #c08f52 #3d2410 #fffaf0"),
    "backdrop": "#1b1712",
    "bar": "#2e261d",
    "text": "#f0e6d0",
    "muted": "#a69a82",
    "faint": "#54493a",
    "accent": "#ffd04d",
    "warning": "#ffab9e",
    "gold": "#ffd04d",
    "on_gold": "#1b1712",
    "button": "#54493a",
    "on_button": "#f6efdc",
    "rail": "#5e381c",
    "seat": "#3b2312",
    "on_rail": "#f6efdc",
    "groove": "#8d6540",
    "felt": "#17603f",
    "on_felt": "#a5dcbd",
    "join": "#0b3622",
    "marker": "#0b3622",
    "face": "#f6efdc",
    "edge": "#bfb08a",
    "divider": "#8a7c58",
    "counted": "#ffe08a",
    "last": "#5cc8ff",
    "dull": "#b8b09c",
    "dull_edge": "#7a7361",
    "faded": "#2b251b",
    "ghost": "#2f8159",
    "chosen": "#8fd6ac",
    "on_ghost": "#dcf5e6",
    "back": "#3d5f8f",
    "on_back": "#8fb0dd",
    "boneyard": "#8fb0dd",
    **_numbered(
        "pip", "#6b6250 #1f6fb5 #1d7a3c #c62f2f #7a3fb0 #b35400 #1c2230 #00787f #bf1f86 #66650a"
    ),
    **_numbered(
        "faded", "#4a4438 #174a7c #12502a #8a1f24 #572c80 #853400 #22262e #004f54 #7f185a #47470a"
    ),
    **_numbered("side", "#7fe0a8 #ffab7a #8fc8ff #e6a8f0"),
}

LIGHT: Palette = {
    **FELT,
    "paper": "#fffdf5",
    "backdrop": "#e8dfc9",
    "bar": "#d9cdb0",
    "text": "#2b251b",
    "muted": "#5c5343",
    "boneyard": "#3d5f8f",
    "faint": "#b3a687",
    "accent": "#8a4700",
    "warning": "#a81f14",
    "button": "#c9ba96",
    "on_button": "#2b251b",
    "rail": "#e3c79a",
    "seat": "#f0e2c4",
    "on_rail": "#2b251b",
    "groove": "#b89868",
    "felt": "#8fbfa4",
    "on_felt": "#143d28",
    "join": "#4f8468",
    "marker": "#bfe0cc",
    "face": "#ffffff",
    "edge": "#8f866f",
    "last": "#1560bd",
    "dull": "#c7bfaa",
    "dull_edge": "#a89f87",
    "faded": "#453f33",
    "ghost": "#b3d9c2",
    "chosen": "#e0f5e8",
    "on_ghost": "#2f6347",
    **_numbered("side", "#0f6b3a #a63d00 #1553a3 #85299e"),
}

CONTRAST: Palette = {
    **FELT,
    **_sheet("#000000 #ffffff #ffffff #ffff00 #d0d0d0 #8a8a8a #303030 #ffffff #0000d7"),
    **dict.fromkeys(("backdrop", "seat", "felt", "join", "on_gold", "divider"), "#000000"),
    **dict.fromkeys(("text", "on_rail", "on_felt", "on_button", "face", "on_ghost"), "#ffffff"),
    **dict.fromkeys(("accent", "gold", "counted"), "#ffff00"),
    **dict.fromkeys(("bar", "rail", "marker"), "#303030"),
    **dict.fromkeys(("faint", "groove", "edge"), "#8a8a8a"),
    "muted": "#d0d0d0",
    "button": "#0000d7",
    "last": "#00ffff",
    "dull": "#4e4e4e",
    "dull_edge": "#303030",
    "faded": "#ffffff",
    "ghost": "#005f87",
    "chosen": "#87ffff",
    **_numbered("pip", "#000000 #af0000 " * 5),
    **_numbered("faded", "#ffffff #ffaf87 " * 5),
    **_numbered("side", "#00ff87 #ffaf5f #87d7ff #ff87ff"),
}

THEMES = {"felt": FELT, "light": LIGHT, "contrast": CONTRAST}

# Rounded to the nearest of 256 colours, wood turns olive and ivory pink. These are exact.
_PIPS_OF_256 = _numbered(
    "pip", "#626262 #005faf #005f00 #af0000 #5f00af #af5f00 #121212 #005f5f #af0087 #5f5f00"
)
_PIPS_OF_256 |= _numbered(
    "faded", "#444444 #005f87 #005f00 #870000 #5f0087 #875f00 #1c1c1c #005f5f #87005f #5f5f00"
)
_SHEET_OF_256 = _sheet("#ffffd7 #262626 #00005f #af0000 #585858 #bcbcbc #d7af5f #262626 #ffffff")
FOR_256_COLOURS: dict[str, Palette] = {
    "felt": {
        **_PIPS_OF_256,
        **_SHEET_OF_256,
        **dict.fromkeys(("backdrop", "on_gold"), "#121212"),
        **dict.fromkeys(("bar", "faded"), "#262626"),
        **dict.fromkeys(("text", "on_rail", "on_button"), "#eeeeee"),
        **dict.fromkeys(("faint", "dull_edge"), "#585858"),
        "dull": "#bcbcbc",
        "divider": "#8a8a8a",
        **dict.fromkeys(("accent", "gold"), "#ffd75f"),
        "muted": "#a8a8a8",
        "face": "#ffffd7",
        "edge": "#afaf87",
        "counted": "#ffd787",
        "button": "#4e4e4e",
        "rail": "#303030",
        "seat": "#1c1c1c",
        "groove": "#6c6c6c",
        "back": "#005f87",
    },
    "light": {
        **_PIPS_OF_256,
        **_SHEET_OF_256,
        **dict.fromkeys(("text", "on_rail", "on_button", "on_gold"), "#1c1c1c"),
        **dict.fromkeys(("bar", "button", "dull"), "#bcbcbc"),
        **dict.fromkeys(("muted", "faded"), "#4e4e4e"),
        **dict.fromkeys(("faint", "divider", "dull_edge"), "#9e9e9e"),
        "backdrop": "#dadada",
        "rail": "#d7af87",
        "seat": "#e4e4e4",
        "edge": "#767676",
        "counted": "#ffd787",
        "back": "#005f87",
    },
    "contrast": {},
}

_PIPS_OF_16 = "black blue black red magenta blue black red magenta blue"
_SIXTEEN_DARK: Palette = {
    **dict.fromkeys(FELT, "black"),
    **_sheet("bright_white black blue red black bright_black yellow black bright_white"),
    **dict.fromkeys(("text", "on_rail", "on_button", "face", "on_ghost"), "bright_white"),
    **dict.fromkeys(("on_felt", "on_back", "boneyard"), "bright_white"),
    **dict.fromkeys(("muted", "edge", "dull"), "white"),
    **dict.fromkeys(("faint", "groove", "dull_edge", "divider"), "bright_black"),
    **dict.fromkeys(("accent", "gold", "counted"), "bright_yellow"),
    **dict.fromkeys(("button", "back", "ghost"), "blue"),
    **dict.fromkeys(("last", "chosen"), "bright_cyan"),
    "warning": "bright_red",
    "felt": "green",
    **_numbered("pip", _PIPS_OF_16),
    **_numbered("faded", _PIPS_OF_16),
    **_numbered("side", "bright_green bright_magenta bright_cyan bright_yellow"),
}

FOR_16_COLOURS: dict[str, Palette] = {
    "felt": _SIXTEEN_DARK,
    "light": {
        **_SIXTEEN_DARK,
        **dict.fromkeys(("bar", "rail", "seat"), "bright_white"),
        **dict.fromkeys(("text", "on_rail", "muted", "dull_edge"), "black"),
        **dict.fromkeys(("edge", "dull"), "bright_black"),
        **dict.fromkeys(("accent", "boneyard"), "blue"),
        "backdrop": "white",
        "warning": "red",
        **_numbered("faded", "bright_white bright_cyan " * 5),  # A dull tile is dark here.
        **_numbered("side", "black red blue magenta"),
    },
    "contrast": {
        **_SIXTEEN_DARK,
        "felt": "black",
        **_numbered("pip", "black red " * 5),
        **_numbered("faded", "black red " * 5),
    },
}
