"""The `keys` setting: the keys that it gives to actions, and what is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from textual.binding import Binding
from textual.keys import KEY_NAME_REPLACEMENTS, Keys, format_key, key_to_character

from ...language import tr, trc
from ...words.grammar import listed
from .. import keys

_MODIFIERS = {"alt", "ctrl", "hyper", "meta", "shift", "super"}
_NAMES = {
    *(key.value for key in Keys if key.value.isalnum() and key is not Keys.Return),
    *KEY_NAME_REPLACEMENTS.values(),
    # Only kitty's keyboard protocol reports these.
    *("menu", "pause", "print_screen", "add", "subtract", "multiply", "divide", "decimal"),
}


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

    An action that is left with none keeps its usual keys.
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
        self._make_way()

    def _make_way(self) -> None:
        """Settle the actions that the setting does not name, but that its keys touch."""
        usual = {id: _split(names) for id, names in keys.DEFAULTS.items()}
        taken = {key for id, names in self.keys.items() for key in _split(names) - usual[id]}
        for id, spare in keys.SPARES.items():
            if usual[id] & taken:
                self.keys.setdefault(id, spare)
        # Textual frees a remapped key of every action, though two may share it.
        freed = {key for id in self.keys for key in usual[id]}
        for id, names in keys.DEFAULTS.items():
            if usual[id] & freed:
                self.keys.setdefault(id, names)

    def _usable(self, id: str, typed: str) -> Iterator[str]:
        quitting = self._keys_of(keys.QUIT) | self._keys_of(keys.INTERRUPT)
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
        """A warning for each key that the setting gives to two of one screen's actions."""
        for pair in combinations(bindings, 2):
            one, other = sorted(pair, key=lambda each: (each.id is None, each.id))
            if one.id == other.id or not self.keys.keys() & {one.id, other.id}:
                continue
            shared = _split(one.key) & _split(other.key)
            for key in sorted(self._keys_of(one) & self._keys_of(other) - shared):
                if other.id:
                    yield tr(
                        "The settings give {key} to both {one} and {other}. "
                        "On this screen it works only one of them.",
                        key=repr(key),
                        one=repr(one.id),
                        other=repr(other.id),
                    )
                elif other in keys.NUMBERS:
                    yield tr(
                        "The settings give {key} to {id}, but numbers choose tiles.",
                        key=repr(key),
                        id=repr(one.id),
                    )

    def _keys_of(self, binding: Binding) -> set[str]:
        return _split(self.keys.get(binding.id or "", binding.key))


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
