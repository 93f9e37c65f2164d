"""Bring every catalogue up to date with the source, and compile it.

    python tools/translations.py       after changing a message or a translation
    python tools/translations.py fr    the same, and starts a catalogue for French

It lists what is left to mend, and then exits with status 1.
"""

import gettext
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stderr
from functools import cache
from io import BytesIO, StringIO
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import extract

sys.path.insert(0, str(Path(__file__).parents[1]))

from dominoes_tui import catalogues
from dominoes_tui.language import TYPED, folded

PACKAGE = Path(catalogues.__file__).parent
KEYWORDS = {"tr": None, "marked": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
_HOW_TO_TYPE = (
    "What a player may type, with commas between: as many or few as you like, the usual first. "
    "Accents are optional when typing, and the English always works too. A command is one word."
)


def template() -> Catalog:
    """Every message in the source. It has files but no lines, so that moving code changes none."""
    found = Catalog(project="dominoes-tui", fuzzy=False)
    for path in sorted(PACKAGE.rglob("*.py")):
        source, place = path.read_bytes(), [(path.relative_to(PACKAGE.parent).as_posix(), None)]
        if b"language import" not in source and path.name != "catalogues.py":
            continue
        keywords = KEYWORDS | ({"pgettext": KEYWORDS["trc"]} if b".pgettext(" in source else {})
        for _, text, comments, context in _extracted(source, keywords):
            found.add(text, None, place, auto_comments=comments, context=context)
        if b"typeable(" in source:
            for _, text, comments, _ in _extracted(source, {"typeable": None}):
                found.add(text, None, place, auto_comments=[*comments, _HOW_TO_TYPE], context=TYPED)
    _unflag(found)
    return found


def _unflag(catalogue: Catalog) -> None:
    """Babel takes "95% interval" for a format string each time that it reads it; msgfmt objects."""
    for message in catalogue:
        if not _percent_fields(_forms(message.id)[0]):
            message.flags.discard("python-format")


def _extracted(source: bytes, keywords: dict) -> list[tuple]:
    found = extract("python", BytesIO(source), keywords, ["Translators:"], strip_comment_tags=True)
    with redirect_stderr(StringIO()):  # Babel warns of an f-string even when it is only a value.
        return [*found]


def source_path(code: str) -> Path:
    return catalogues.compiled_path(code).with_suffix(".po")


def codes() -> list[str]:
    """The languages that have a catalogue, compiled or not."""
    return sorted({path.parents[1].name for path in catalogues.FOLDER.glob("*/*/*.[pm]o")})


def read(code: str) -> Catalog:
    with source_path(code).open("rb") as file:
        return pofile.read_po(file, locale=code, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    data = BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def update(code: str, messages: Catalog) -> None:
    """A changed message keeps its old translation, marked fuzzy and unused until checked."""
    path = source_path(code)
    catalogue = read(code) if path.exists() else _started(code)
    catalogue.update(messages, update_creation_date=False)
    _unflag(catalogue)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True)
    catalogues.compiled_path(code).write_bytes(compiled(read(code)))


def _started(code: str) -> Catalog:
    catalogue = Catalog(code, project="dominoes-tui", header_comment="", fuzzy=False)
    if code == "es":  # Babel would ask for a third form, for exact millions.
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    return catalogue


def faults(code: str, messages: Catalog) -> Iterator[str]:
    """All that keeps a catalogue from being whole and true to the source."""
    catalogue, path = read(code), catalogues.compiled_path(code)
    wanted, held = ({(m.id, m.context) for m in each if m.id} for each in (messages, catalogue))
    yield from (f"missing: {text!r}" for text, _ in wanted - held)
    yield from (f"no longer in the source: {text!r}" for text, _ in held - wanted)
    for message in catalogue:
        if message.id and (fault := _fault(message, catalogue)):
            yield f"{fault}: {message.id!r}"
    if not path.exists() or _contents(path.read_bytes()) != _contents(compiled(catalogue)):
        yield f"not compiled since it changed: {path.name}"


def _contents(data: bytes) -> tuple[str, list[tuple]]:
    """Without the rest of the header, which differs with Babel's version."""
    catalogue = mofile.read_mo(BytesIO(data))
    return catalogue.plural_forms, [(m.id, m.context, m.string) for m in catalogue if m.id]


def _fault(message: Message, catalogue: Catalog) -> str | None:
    english, translated = _forms(message.id), _forms(message.string)
    if not all(translated):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    if message.context == TYPED:
        return None if all(map(folded, translated[0].split(","))) else "an empty word"
    most = set().union(*map(_fields, english))
    least = {field for field in most if not (message.pluralizable and field[0] == "n")}
    try:
        fields = [*map(_fields, translated)]
    except ValueError:
        return "a stray brace"
    # "One tile" needs no number, but Russian has the same form for 21.
    counted = _forms_for_many_numbers(catalogue.plural_expr) if message.pluralizable else {0}
    same = all(
        (_fields(english[-1]) if form in counted else least) <= each <= most
        for form, each in enumerate(fields)
    )
    return None if same else "its placeholders differ"


@cache
def _forms_for_many_numbers(plural_expr: str) -> set[int]:
    numbers = Counter(map(gettext.c2py(plural_expr), range(200)))
    return {form for form, times in numbers.items() if times > 1}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [*text] if isinstance(text, tuple | list) else [text or ""]


def _fields(text: str) -> set[tuple[str, str | None]]:
    braces = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    return braces | {(field, None) for field in _percent_fields(text)}


def _percent_fields(text: str) -> list[str]:
    """Only argparse's messages have these."""
    return re.findall(r"%(?:\(\w+\))?[sr]\b", text)


def main(new_codes: list[str]) -> int:
    try:
        new_codes = [str(Locale.parse(code.replace("-", "_"))) for code in new_codes]
    except (ValueError, UnknownLocaleError) as error:
        print(f"{error}; give a language's code, such as fr or pt-BR", file=sys.stderr)
        return 2
    messages, status = template(), 0
    for code in sorted({*codes(), *new_codes}):
        update(code, messages)
        left = [*faults(code, messages)]
        print(*left[:20], f"{code}: {len(messages)} messages, {len(left)} to mend", sep="\n")
        status |= bool(left)
    return status


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
