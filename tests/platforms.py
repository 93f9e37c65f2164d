"""Marks for the tests of things that Windows does not have."""

import sys

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
