"""What each import inside a function saves at the start: python -m tests.benchmarks.imports

It is the least of five times to import the module after the file that asks for it, in a fresh
process. One that saves under 10 ms belongs at the top of its file.
"""

import ast
import compileall
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import dominoes_tui

ROOT = Path(dominoes_tui.__file__).parent
TIMED = """
import gc, time
gc.disable()
import dominoes_tui.cli, {before}
start = time.perf_counter()
from {module} import {name}
print(1000 * (time.perf_counter() - start))
"""


def put_off(path):
    functions = (it for it in ast.walk(ast.parse(path.read_text())) if hasattr(it, "returns"))
    package = ".".join(path.parent.relative_to(ROOT.parent).parts)
    return {
        (resolve_name("." * node.level + (node.module or ""), package), node.names[0].name)
        for function in functions
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom)
    }


if __name__ == "__main__":
    compileall.compile_dir(ROOT, quiet=1)
    for path in sorted(ROOT.rglob("*.py")):
        before = ".".join(path.relative_to(ROOT.parent).with_suffix("").parts)
        for module, name in sorted(put_off(path)):
            script = TIMED.format(before=before, module=module, name=name)
            runs = (subprocess.check_output([sys.executable, "-c", script]) for _ in range(5))
            print(f"{min(map(float, runs)):4.0f} ms  {path.relative_to(ROOT)}: {module}")
