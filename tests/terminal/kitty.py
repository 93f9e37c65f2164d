"""A pty that answers questions and keeps images as kitty does."""

import re
from base64 import b64decode
from io import BytesIO

from PIL import Image

from .terminal import Terminal

PLACEHOLDER = "\U0010eeee"
_COMMAND = re.compile(rb"\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\|\x1b\[(>0q|16t|c)")
_UNFINISHED = re.compile(rb"\x1b(_(G[^\x1b]*\x1b?)?|\[(>0?|16?)?)?\Z")


class Kitty(Terminal):
    """With `answering` off, the answers pile up until `answer` is called."""

    def __init__(self, *args, name="kitty(0.41.1)", verdict="OK", answering=True, **options):
        super().__init__(*args, **{"TERM": "xterm-kitty", **options})
        self.name, self.verdict, self.answering = name, verdict, answering
        self.cell = (10, 20)
        self.images = {}
        self.commands = []
        self._answers, self._unread, self._arriving = "", b"", None

    def receive(self, timeout):
        data = super().receive(timeout)
        self._unread += data
        unfinished = _UNFINISHED.search(self._unread)
        end = unfinished.start() if unfinished else len(self._unread)
        whole, self._unread = self._unread[:end], self._unread[end:]
        text = _COMMAND.sub(self._obey, whole)
        if self.answering:
            self.answer()
        return text or (data and b"\0")  # Something did arrive, and a screen ignores NUL.

    def answer(self):
        if self._answers:
            self.type(self._answers)
        self._answers = ""

    def _obey(self, command):
        self.commands.append(command[0])
        width, height = self.cell
        answers = {
            b">0q": f"\x1bP>|{self.name}\x1b\\",
            b"16t": f"\x1b[6;{height};{width}t",
            b"c": "\x1b[?62;c",
        }
        if command[3]:
            self._answers += answers[command[3]]
        else:
            self._graphics(
                dict(key.split("=") for key in command[1].decode().split(",")), command[2]
            )
        return b""

    def _graphics(self, keys, data):
        if keys.get("a") == "q":
            self._answers += f"\x1b_Gi={keys['i']};{self.verdict}\x1b\\"
        elif keys.get("a") == "d":
            assert keys["d"] == "I"
            del self.images[int(keys["i"])]
        else:
            assert len(data) <= 4096
            first, so_far = self._arriving or (keys, b"")
            self._arriving = first, so_far + data
            if keys["m"] == "0":
                image = Image.open(BytesIO(b64decode(so_far + data)))
                self.images[int(first["i"])], self._arriving = image, None

    @property
    def placed(self):
        """The numbers of the images that the screen's cells refer to."""
        cells = (cell for row in self.screen.buffer.values() for cell in row.values())
        return {int(cell.fg, 16) for cell in cells if cell.data.startswith(PLACEHOLDER)}

    @property
    def graphics(self):
        return [command for command in self.commands if command.startswith(b"\x1b_G")]
