"""Marks for the tests of things that Windows does not have."""

import sys

import pytest

WINDOWS = sys.platform == "win32"
posix_only = pytest.mark.skipif(WINDOWS, reason="Windows has no such thing")
