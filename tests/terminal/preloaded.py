"""What the fork server imports, once for all the games that it starts."""

import gc
import locale
import os
from contextlib import suppress
from importlib import import_module

os.environ["TEXTUAL_ANIMATIONS"] = "none"
with suppress(locale.Error):  # macOS has no such locale, and takes UTF-8 anyway.
    locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
for name in ("pytest", "filelock", "PIL.ImageDraw", "tests.terminal.forked"):
    import_module(name)
for name in ("cli.play", "ui.terminal.app", "ui.match.screen", "ui.sheet.screen"):
    import_module(f"dominoes_tui.{name}")
gc.freeze()
