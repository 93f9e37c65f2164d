"""Catalogues made for a test, in a folder that stands in for the game's own."""

import re
from functools import cache

from babel.messages import Catalog

from dominoes_tui import catalogues
from dominoes_tui.language import TYPED
from tools import translations

source_messages = cache(translations.template)
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_CYRILLIC = "абцдефгхижклмнопщрстувшьыз"
_DISGUISE = str.maketrans(_LATIN + _LATIN.upper(), _CYRILLIC + _CYRILLIC.upper())


def install(folder, monkeypatch, code, said, typed=None):
    """`said` is keyed by a message, or by its context and it. A plural is a pair on both sides."""
    catalogue = Catalog(code, fuzzy=False)
    for key, text in said.items():
        context, message = key if isinstance(key, tuple) and isinstance(text, str) else (None, key)
        catalogue.add(message, text, context=context)
    for words, text in (typed or {}).items():
        catalogue.add(words, text, context=TYPED)
    monkeypatch.setattr(catalogues, "FOLDER", folder / "locale")
    path = catalogues.compiled_path(code)
    path.parent.mkdir(parents=True)
    path.write_bytes(translations.compiled(catalogue))


def disguised(text):
    """In other letters, but for its placeholders."""
    pieces = re.split(r"(\{.*?\}|%(?:\(\w+\))?[sr]\b)", text)
    return "".join(each if at % 2 else each.translate(_DISGUISE) for at, each in enumerate(pieces))


def undisguised(text):
    return text.translate({new: old for old, new in _DISGUISE.items()})


def speak_in_disguise(folder, monkeypatch):
    """Have the command line speak a language with no Latin letters, so that any English shows."""
    said = {}
    for message in source_messages():
        if message.pluralizable:
            said[message.id] = tuple(map(disguised, message.id))
        elif message.id:
            said[message.context, message.id] = disguised(message.id)
    install(folder, monkeypatch, "bg", said)
    monkeypatch.setenv("LANGUAGE", "bg")
