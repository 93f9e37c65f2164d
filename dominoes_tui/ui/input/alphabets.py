"""Letter keys of other alphabets work as the Latin letters in the same places."""

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_ON_THE_SAME_KEY = {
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


def latin(key: str) -> str:
    """The name of a key, with any modifiers, as a Latin keyboard would give it."""
    modifiers, plus, letter = key.rpartition("+")
    return modifiers + plus + _ON_THE_SAME_KEY.get(letter, letter)
