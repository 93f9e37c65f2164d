"""Keeps a held Space or a double click from running on into someone's rack."""

HELD_KEY_GAP = 0.7
"""Longer than any usual delay before a held key starts to repeat."""


class SpaceGuard:
    def __init__(self) -> None:
        self._armed = False
        self._last_key: tuple[str, float] = ("", 0.0)

    def arm(self) -> None:
        """Ignore Spaces from now until another key comes or they stop."""
        self._armed = True

    def allows(self, key: str, time: float) -> bool:
        last, then = self._last_key
        self._last_key = key, time
        self._armed = self._armed and key == last == "space" and time - then < HELD_KEY_GAP
        return not self._armed


class ClickGuard:
    def __init__(self) -> None:
        self._first: str | None = None

    def allows(self, action: str | None, chain: int) -> bool:
        """The later clicks of a double click may only repeat the first."""
        if chain == 1:
            self._first = action
        return action == self._first
