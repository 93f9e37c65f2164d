import sys

import pytest

from dominoes_tui.records import dump_record

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
def on_disk(tmp_path):
    def write(record):
        path = tmp_path / "match.json"
        path.write_bytes(dump_record(record))
        return path

    return write


@pytest.fixture(scope="session", autouse=True)
def _fork_server():
    from .forked import stop_forking  # Not on Windows.

    yield
    stop_forking()
