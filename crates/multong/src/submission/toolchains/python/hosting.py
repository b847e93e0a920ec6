"""Runs a program within this interpreter, so that it is hard to tell from `python SOURCE`."""

from __future__ import annotations

import builtins
import sys
from types import CodeType, ModuleType

CPYTHON = sys.implementation.name == "cpython"
C_INT_MAX = 2**31 - 1

MEASURE_DEPTH = """
def descend():
    try:
        return descend() + 1
    except RecursionError:
        return 1
depth = descend()
"""


def compiled(path: str) -> CodeType:
    """Read the program."""
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def hide_own_frames() -> None:
    """Give the program its whole recursion limit. Call from the same depth as `run`."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    measured: dict[str, int] = {}
    exec(MEASURE_DEPTH, measured)  # noqa: S102
    hidden = get_limit() - 1 - measured["depth"]

    def setrecursionlimit(limit: int) -> None:
        set_limit(limit + hidden if 0 < limit <= C_INT_MAX - hidden else limit)

    setrecursionlimit(get_limit())
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - hidden,
        setrecursionlimit=setrecursionlimit,
    )


def become_main(path: str) -> None:
    """Put an empty module where the program expects its own."""
    program = ModuleType("__main__")
    vars(program).update(
        __file__=path, __builtins__=builtins, __cached__=None, __annotations__={}
    )
    sys.modules["__main__"] = program
    sys.argv[:] = [path]


def run(code: CodeType) -> str | int | None:
    """Run the program, and return what it would pass to `sys.exit`."""
    try:
        exec(code, vars(sys.modules["__main__"]))  # noqa: S102 - that is the job
    except SystemExit as request:
        return request.code
    except BaseException as error:  # noqa: BLE001 - as the interpreter does
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0
