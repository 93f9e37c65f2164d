"""Keys that stand for others: the keypad's signs, and the letters of other alphabets."""

KEYPAD = {
    "add": "plus",
    "subtract": "minus",
    "multiply": "asterisk",
    "divide": "slash",
    "decimal": "full_stop",
    "separator": "comma",
}
"""Under kitty's keyboard protocol the keypad's signs have names of their own."""
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_STANDS_FOR = {
    **KEYPAD,
    **dict(zip("йцукенгшщзфывапролдячсмить", _LATIN, strict=True)),
    # Where Ukrainian and Belarusian keyboards differ from the Russian.
    **dict(zip("іў", "so", strict=True)),
    # Greek has a semicolon in place of q, which must not quit on other keyboards.
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", _LATIN[1:], strict=True)),
    # Hebrew has punctuation in place of q and w.
    **dict(zip("קראטוןםפשדגכעיחלךזסבהנמצ", _LATIN[2:], strict=True)),
    **dict(zip("ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة", _LATIN, strict=True)),
    # Where a Persian keyboard differs from the Arabic.
    **dict(zip("یظطزذدپ", "dzxcbnm", strict=True)),
}


def usual_name(key: str) -> str:
    """The name of a key, with any modifiers, as the main keys of a Latin keyboard give it."""
    modifiers, plus, letter = key.rpartition("+")
    return modifiers + plus + _STANDS_FOR.get(letter, letter)
