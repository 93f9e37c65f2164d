import shutil
import subprocess
import sys

import pytest

from dominoes_tui.cli import main


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("resu", "resume"),
        ("play --game sn", "sniff"),
        ("hint --level ex", "expert"),
        ("puzzles --theme bl", "block"),
        ("arena --seats expert,casual,", "expert,casual,expert,casual"),
        ("play --rule love=true --rule hand_si", "hand_size="),
    ],
)
def test_bash_completes_commands_and_values(typed, offered, capsys):
    assert main(["completion", "bash"]) == 0
    press_tab = f"""
        COMP_WORDS=(dominoes {typed}) COMP_CWORD={len(typed.split())}
        _shtab_dominoes; echo "${{COMPREPLY[@]}}"
    """
    script = capsys.readouterr().out + press_tab
    done = subprocess.run(["bash"], input=script, capture_output=True, text=True)
    assert done.stdout.split() == [offered]


def test_other_commands_do_not_wait_for_the_completion_library():
    command = [sys.executable, "-X", "importtime", "-m", "dominoes_tui", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert ("argparse" in imports, "shtab" in imports) == (True, False)


def test_zsh_offers_a_second_rule(capsys):
    assert main(["completion", "zsh"]) == 0
    assert '"*--rule[' in capsys.readouterr().out
