"""What a player is known to lack. It needs none of the coach's slower reading of the table."""

from collections.abc import Sequence

from ..bots.compact.deductions import Evidence
from ..coach.tracker import Lack
from ..language import tr, trn
from .grammar import neither


def lack_words(lack: Lack, names: Sequence[str]) -> str:
    values = {"name": names[lack.seat], "numbers": neither(lack.numbers)}
    if not lack.newer:
        if lack.why is Evidence.PASSED:
            return tr("{name} has no {numbers}: passed.", **values)
        # Translators: they had to take from the boneyard while those numbers were open.
        return tr("{name} has no {numbers}: had to draw.", **values)
    return trn(
        "{name} had no {numbers}, but has drawn {n} tile since.",
        "{name} had no {numbers}, but has drawn {n} tiles since.",
        lack.newer,
        **values,
    )
