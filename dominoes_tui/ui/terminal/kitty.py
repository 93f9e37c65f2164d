"""The commands of the kitty graphics protocol: https://sw.kovidgoyal.net/kitty/graphics-protocol/"""

import re
from base64 import b64encode

TRY_AN_IMAGE = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
_CHUNK = 4096
# Other terminals take images and then show the placeholders as text, as kitty did before 0.28.
_FIRST_WITH_PLACEHOLDERS = {"kitty": (0, 28), "ghostty": (1, 0)}


def has_placeholders(name: str) -> bool:
    """Judge by the terminal's name and version, since the protocol has no question for it."""
    named = re.match(r"(kitty|ghostty)[ (]([0-9]+)\.([0-9]+)", name.lower())
    return bool(named and (int(named[2]), int(named[3])) >= _FIRST_WITH_PLACEHOLDERS[named[1]])


def send(number: int, png: bytes, columns: int, rows: int) -> str:
    """Store an image for placeholders to show. `q=2` asks for no answer."""
    data = b64encode(png).decode()
    keys, commands = f"a=T,U=1,f=100,i={number},c={columns},r={rows},", ""
    for start in range(0, len(data), _CHUNK):
        more = int(start + _CHUNK < len(data))
        commands += f"\x1b_G{keys}q=2,m={more};{data[start : start + _CHUNK]}\x1b\\"
        keys = ""
    return commands


def free(number: int) -> str:
    """Delete an image. The capital `I` deletes its data too."""
    return f"\x1b_Ga=d,d=I,i={number},q=2\x1b\\"
