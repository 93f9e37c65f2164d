"""Which key works which action: the usual keys, with those of the `keys` setting on top."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from textual.actions import parse
from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import KEY_NAME_REPLACEMENTS, Keys, format_key, key_to_character
from textual.screen import Screen
from textual.widget import Widget

from ...language import tr, trc
from ...words.grammar import listed
from .. import keys
from .alphabets import KEYPAD

_MODIFIERS = {"alt", "ctrl", "hyper", "meta", "shift", "super"}
_NAMES = {
    *(key.value for key in Keys if key.value.isalnum() and key is not Keys.Return),
    *KEY_NAME_REPLACEMENTS.values(),
    # Only kitty's keyboard protocol reports these.
    *("menu", "pause", "print_screen", *KEYPAD),
}


class Offer(NamedTuple):
    """An action that can be run just now."""

    node: DOMNode
    binding: Binding
    keys: list[str]
    """Those that work it. With none, it is only in the menu."""


def key_name(key: str) -> str:
    """As it is shown to a player. The settings always take the English name."""
    names = {
        "enter": trc("key", "enter"),
        "space": trc("key", "space"),
        "escape": trc("key", "esc"),
        "tab": trc("key", "tab"),
        "delete": trc("key", "del"),
        "home": trc("key", "home"),
        "end": trc("key", "end"),
        "pageup": trc("key", "pgup"),
        "pagedown": trc("key", "pgdn"),
    }
    return names.get(key) or format_key(key)


class Keymap:
    """The `keys` setting, less the keys that do not exist or that quit.

    A key that the settings give to an action wins over any other action that is on offer.
    """

    def __init__(self, setting: Mapping[str, str]) -> None:
        self.keys: dict[str, str] = {}
        """By an action's id, Textual's names for its keys, separated by commas."""
        self.warnings: list[str] = []
        if unknown := sorted(setting.keys() - keys.DEFAULTS):
            ids = ", ".join(sorted(keys.DEFAULTS))
            self.warnings.append(
                tr(
                    "The settings have keys for {unknown}. Choose from {ids}.",
                    unknown=listed(map(repr, unknown)),
                    ids=ids,
                )
            )
        # The keys that quit are settled first, since no other action may have them.
        for id in sorted(setting.keys() & keys.DEFAULTS, key=lambda id: (id != keys.QUIT.id, id)):
            if usable := ",".join(self._usable(id, setting[id])):
                self.keys[id] = usable

    def offers(self, screen: Screen[Any]) -> list[Offer]:
        """A screen's enabled actions, in Textual's order: from the app down to the focus."""
        enabled = [
            (node, binding)
            for node in reversed((screen.focused or screen).ancestors_with_self)
            for binding in keys.declared(node)
            if binding.priority and _is_enabled(screen, node, binding)
        ]
        if focus := screen.focused:  # A text field keeps its letters and editing keys.
            enabled = [(node, it) for node, it in enabled if not _is_typed(self.keys_of(it), focus)]
        owners: dict[str, str | None] = {}
        for _, binding in sorted(enabled, key=lambda each: each[1].id not in self.keys):
            for key in self.keys_of(binding):
                typed = focus and _is_typed([key], focus)
                owners.setdefault(_plain(key), "" if typed else binding.id)
        return [
            Offer(node, it, [key for key in self.keys_of(it) if owners[_plain(key)] == it.id])
            for node, it in enabled
        ]

    def offer_for(self, key: str, screen: Screen[Any]) -> Offer | None:
        return next((it for it in self.offers(screen) if _plain(key) in map(_plain, it.keys)), None)

    def touches(self, key: str) -> bool:
        """Whether the settings give this key to an action, or move an action off it."""
        named = (f"{names},{keys.DEFAULTS[id]}" for id, names in self.keys.items())
        return any(_plain(key) in _split(names) for names in named)

    def keys_of(self, binding: Binding) -> list[str]:
        return self.keys.get(binding.id or "", binding.key).split(",")

    def _usable(self, id: str, typed: str) -> Iterator[str]:
        quitting = [*map(_plain, self.keys_of(keys.QUIT)), keys.INTERRUPT.key]
        for name in filter(None, map(str.strip, typed.split(","))):
            if not (key := _textual_name(name)):
                self.warnings.append(
                    tr(
                        "The settings give {key} to {id}, but there is no such key. "
                        "Keys have names like a, space, escape, pageup, f5 and ctrl+a.",
                        key=repr(name),
                        id=repr(id),
                    )
                )
            elif id != keys.QUIT.id and _plain(key) in quitting:
                self.warnings.append(
                    tr(
                        "The settings give {key} to {id}, but that key quits.",
                        key=repr(name),
                        id=repr(id),
                    )
                )
            else:
                yield key

    def clashes(self, bindings: Iterable[Binding]) -> Iterator[str]:
        """A warning for each key that the settings give to two of one screen's actions."""
        ids = sorted({binding.id for binding in bindings if binding.id} & self.keys.keys())
        for one, other in combinations(ids, 2):
            shared = _split(keys.DEFAULTS[one]) & _split(keys.DEFAULTS[other])
            for key in sorted(_split(self.keys[one]) & _split(self.keys[other]) - shared):
                yield tr(
                    "The settings give {key} to both {one} and {other}. "
                    "On this screen it works only one of them.",
                    key=repr(key),
                    one=repr(one),
                    other=repr(other),
                )


def _is_typed(names: Iterable[str], focus: Widget) -> bool:
    return all(focus.check_consume_key(key, key_to_character(key)) for key in names)


def _is_enabled(screen: Screen[Any], node: DOMNode, binding: Binding) -> bool:
    namespace, action, parameters = parse(binding.action)
    return bool((screen.app if namespace == "app" else node).check_action(action, parameters))


def _split(names: str) -> set[str]:
    return set(map(_plain, names.split(",")))


def _textual_name(typed: str) -> str | None:
    """The name by which Textual reports this key, or None if it never reports it."""
    if len(name := typed.lower()) == 1:
        return name
    *modifiers, key = name.split("+")
    key = "escape" if key == "esc" else key
    if len(key) == 1:  # Shift with a letter arrives as the letter.
        exists = key.isalnum() and modifiers != ["shift"]
    else:
        exists = key in _NAMES or _plain(key) != key
    return "+".join([*sorted(modifiers), key]) if exists and {*modifiers} <= _MODIFIERS else None


def _plain(key: str) -> str:
    """One spelling for a key that has two, such as `question_mark` and `?`."""
    character = key_to_character(key) or ""
    return character if character.strip() and character.isprintable() else key
