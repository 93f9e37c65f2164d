"""Letter keys on a Cyrillic or Greek keyboard work as the Latin letters in the same places."""

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_ON_THE_SAME_KEY = {
    **dict(zip("йцукенгшщзфывапролдячсмить", _LATIN, strict=True)),
    # Where Ukrainian and Belarusian keyboards differ from the Russian.
    **dict(zip("іў", "so", strict=True)),
    # Greek has a semicolon in place of q, which must not quit on other keyboards.
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", _LATIN[1:], strict=True)),
}


def latin(key: str) -> str:
    """The name of a key, with any modifiers, as a Latin keyboard would give it."""
    modifiers, plus, letter = key.rpartition("+")
    return modifiers + plus + _ON_THE_SAME_KEY.get(letter, letter)
