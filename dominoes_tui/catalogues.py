"""The languages that the game has: English, and each compiled catalogue under `locale/`."""

import gettext
import locale
import os
import re
import sys
from functools import cache
from pathlib import Path

from .language import folded, use_catalogue

AUTO, ENGLISH = "auto", "en"
FOLDER = Path(__file__).with_name("locale")
DOMAIN = "dominoes"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def use_language(setting: str) -> None:
    """Speak the language of the `language` setting from now on."""
    code = _of_setting(setting)
    use_catalogue(None if code == ENGLISH else _read(compiled_path(code)))


def languages() -> list[str]:
    """The codes of the languages that the game has, English first."""
    codes = (folder.name for folder in FOLDER.iterdir()) if FOLDER.is_dir() else ()
    return [ENGLISH, *sorted(code for code in codes if compiled_path(code).is_file())]


def own_name(code: str) -> str:
    """What a language calls itself, whichever is in use."""
    # Translators: not the word for English, but your language's own name, such as Español.
    return _catalogue(code).pgettext("this language", "English")


def invitation(code: str) -> str:
    """How to change the typed game to a language, said in that language."""
    # Translators: name your own language both times. Typing that name changes to it.
    return _catalogue(code).pgettext("this language", "For English, type English.")


def other_languages(setting: str) -> list[str]:
    """All but the one that the setting chooses, beginning with the one after it."""
    codes, chosen = languages(), _of_setting(setting)
    at = codes.index(chosen) if chosen in codes else 0
    return codes[at + 1 :] + codes[:at]


def language_named(text: str) -> str | None:
    """The code of the language with this code, locale or own name."""
    return _of_locale(text.strip()) or language_called(text)


def language_called(name: str) -> str | None:
    return next((code for code in languages() if folded(own_name(code)) == folded(name)), None)


def compiled_path(code: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


def narrow_encoding() -> str | None:
    """The locale's encoding, which Python's UTF-8 mode ignores, unless the terminal takes UTF-8."""
    # An LC_ALL that is not installed, as in many containers, counts as C but tells the truth.
    named = os.environ.get("LC_ALL", "").lower().replace("-", "")
    encoding = locale.getencoding()
    return None if sys.platform == "win32" or "utf8" in named or encoding == "UTF-8" else encoding


def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.NullTranslations() if code == ENGLISH else _read(compiled_path(code))


def _of_setting(setting: str) -> str:
    return _of_environment() if setting == AUTO else setting


def _of_environment() -> str:
    """As gettext has it: the first variable that is set lists locales, the best first."""
    locales = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if sys.platform == "win32" and not locales:  # It sets none of them.
        import ctypes

        locales = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return next(filter(None, map(_of_locale, locales.split(":"))), ENGLISH)


def _of_locale(name: str) -> str | None:
    """`es` for `es_MX.UTF-8`, unless there is a catalogue for that region."""
    found = re.fullmatch(r"([a-z]{1,20})(?:[-_](\w{1,20}))?(?:[.@][\w.@-]{1,40})?", name.lower())
    if not found:
        return None
    language, region = found.groups()
    if language in (ENGLISH, "c", "posix"):  # gettext would pass over English, which has no file.
        return ENGLISH
    path = gettext.find(DOMAIN, FOLDER, [f"{language}_{region.upper()}" if region else language])
    return Path(path).parents[1].name if path else None


@cache
def _read(path: Path) -> gettext.GNUTranslations:
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)
