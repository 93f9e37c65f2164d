"""What docs/design.md promises of the code's shape, beyond what lint-imports checks."""

import ast
import inspect
import re
import sys
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from rich.console import Console

import dominoes_tui

PACKAGE = Path(dominoes_tui.__file__).parent
INTERNALS = PACKAGE / "ui/terminal/internals.py"


@cache
def sources():
    return {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}


def private_names(source):
    return set(re.findall(r"(?:self\.|super\(\)\.|console\.|def )(_[a-z]\w*)", source))


@cache
def names_in(library_class):
    """The private methods and attributes of a class of Textual's or Rich's, and of its bases."""
    modules = {each.__module__ for each in library_class.__mro__}
    ours = (name for name in modules if name.startswith(("textual.", "rich.")))
    return set().union(*map(names_in_module, ours))


@cache
def names_in_module(name):
    return private_names(inspect.getsource(sys.modules[name]))


def classes_in(path):
    name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    found = vars(import_module(name.removesuffix(".__init__"))).values()
    return [each for each in found if isinstance(each, type) and each.__module__ == name]


@pytest.mark.skipif(sys.platform == "win32", reason="most are those of the POSIX driver")
def test_each_private_name_that_is_used_exists():
    known = names_in(Console).union(*map(names_in, classes_in(INTERNALS)))
    used = private_names(sources()[INTERNALS])
    assert len(used) > 5
    assert used - known == set()


@pytest.mark.skipif(sys.platform == "win32", reason="imports the POSIX driver")
def test_no_other_file_uses_or_replaces_a_private_name_of_textual():
    found = {}
    for path, source in sources().items():
        if path != INTERNALS and PACKAGE / "ui" in path.parents:
            assert not re.search(r"(from|import) (textual|rich)[\w.]*\._", source), path
            for node in ast.parse(source).body:
                for each in classes_in(path) if isinstance(node, ast.ClassDef) else ():
                    own = "\n".join(source.splitlines()[node.lineno : node.end_lineno])
                    if each.__name__ == node.name and (same := private_names(own) & names_in(each)):
                        found[node.name] = same
    assert found == {}


def test_no_two_public_classes_share_a_name():
    names = Counter(re.findall(r"^class ([A-Z]\w+)", "\n".join(sources().values()), re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
