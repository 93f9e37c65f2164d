"""Values as people type them, on the command line or into the settings file.

The `as_` functions hand back what they cannot read, for the check that follows to refuse by name.
"""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from msgspec import inspect

from ..catalogues import AUTO, language_named, languages
from ..engine.rules import RULE_VALUES, must_be
from .record import RecordError

_LONGEST_CHOICE = 1000  # Normalising a long run of accents takes quadratic time.
_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0")
# A full stop is left out: 1.000 is a thousand to some people, and one to others.
_THOUSANDS = re.compile(r"[+-]?\d{1,3}([,'\s]\d{3})+")


def as_choice(text: str) -> str:
    """`Any time` is `any-time`."""
    narrow = unicodedata.normalize("NFKC", text[:_LONGEST_CHOICE].lower())
    return "-".join(re.sub("[-_]", " ", narrow.replace("&", " and ")).split())


def as_key(text: str) -> str:
    """`Hand size` is `hand_size`."""
    return as_choice(text).replace("-", "_")


def as_number(value: object) -> object:
    if isinstance(value, str):
        text = value.strip()
        with suppress(ValueError):
            return int(re.sub(r"[,'\s]", "", text) if _THOUSANDS.fullmatch(text) else text)
    return value


def as_one_of(value: object, choices: range | tuple[object, ...]) -> object:
    """The choice that `value` spells."""
    if not isinstance(value, str | int):
        return value
    word = as_choice(str(value))
    if isinstance(choices[0], bool):
        return word in _YES if word in _YES + _NO else value
    if isinstance(choices[0], int):
        return as_number(value)
    if word in _NO and "off" in choices:
        return "off"
    return word if word in choices else value


def as_rule(key: str, value: object) -> tuple[str, object]:
    key = as_key(key)
    return key, as_one_of(value, RULE_VALUES[key]) if key in RULE_VALUES else value


def as_language(value: object) -> object:
    """`es` for `ES`, `es-MX` or `Español`. Refuses a language that the game does not have."""
    if isinstance(value, str) and as_choice(value) == AUTO:
        return AUTO
    known = isinstance(value, str) and language_named(value[:_LONGEST_CHOICE])
    return known or _chosen(value, (AUTO, *languages()), "language")


def respelt(value: Any, shape: inspect.Type, key: str) -> Any:
    """A stored value with every known key and choice in it spelt as the game spells them."""
    match shape, value:
        case inspect.StructType(fields=fields), dict():
            known = {field.name: field.type for field in fields}
            named = {as_key(k) if as_key(k) in known else k: v for k, v in value.items()}
            return {k: respelt(v, known[k], k) if k in known else v for k, v in named.items()}
        case inspect.DictType(), dict() if key == "house":
            return dict(as_rule(*rule) for rule in value.items())
        case inspect.DictType(value_type=inner), dict() if key == "houses":
            return {as_choice(game): respelt(v, inner, "house") for game, v in value.items()}
        case inspect.DictType(value_type=inner), dict():
            return {k: respelt(v, inner, key) for k, v in value.items()}
        case inspect.VarTupleType(item_type=inner), list():
            return [respelt(item, inner, key) for item in value]
        case inspect.UnionType(types=(inner, inspect.NoneType())), _ if value is not None:
            return respelt(value, inner, key)
        case inspect.StrType(), _ if key == "language":
            return as_language(value)
        case inspect.StrType(), str():
            return as_choice(value) if key == "game" else value.strip(" ")
        case inspect.BoolType(), _:
            return _chosen(value, (False, True), key)
        case inspect.EnumType(cls=choices), _:
            return _chosen(value, tuple(choice.value for choice in choices), key)
        case inspect.LiteralType(values=choices), _:
            return _chosen(value, choices, key)
    return value


def _chosen(value: object, choices: tuple[Any, ...], key: str) -> object:
    if (choice := as_one_of(value, choices)) not in choices:
        raise RecordError(must_be(key, choices, value))
    return choice
