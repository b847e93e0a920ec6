"""Runs a program again and again within this interpreter.

Arguments: the source, the modules to import ahead, and the two pipes of the protocol
that `multong_runner::Runner::resident` describes.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
from contextvars import Context

from hosting import become_main, compiled, hide_own_frames, run

HEAP_TYPE = 1 << 9


class Snapshot:
    """What a program could change for the next one."""

    def __init__(self, imported: list[str]) -> None:
        self.modules = dict(sys.modules)
        self.contents = [(vars(m), dict(vars(m))) for m in self.modules.values() if m]
        self.classes = [
            (vars(kind), dict(vars(kind)))
            for name in imported
            for kind in vars(sys.modules[name]).values()
            if isinstance(kind, type) and kind.__flags__ & HEAP_TYPE
        ]
        self.path = list(sys.path)
        self.threads = count_threads()
        self.recursion_limit = sys.getrecursionlimit()
        self.most_digits = getattr(sys, "get_int_max_str_digits", int)()
        self.thresholds = gc.get_threshold()
        self.folder = os.getcwd()

    def can_return(self) -> bool:
        """Whether `restore` would undo all that the run did."""
        added = (sys.modules[name] for name in sys.modules.keys() - self.modules.keys())
        # A library's compiled parts cannot be imported twice.
        has_library = any("-packages" in repr(module) for module in added)
        return not has_library and all(now == before for now, before in self.classes)

    def restore(self) -> None:
        """Put every module back, which lets go of the program and destroys its objects."""
        for now, before in [(sys.modules, self.modules), *self.contents]:
            if now != before:
                for name in now.keys() - before.keys():
                    del now[name]
                now.update(before)
        sys.path[:] = self.path
        sys.setrecursionlimit(self.recursion_limit)
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(self.most_digits)
        gc.set_threshold(*self.thresholds)
        gc.enable()
        os.chdir(self.folder)
        if "random" in sys.modules:
            sys.modules["random"].seed()


def open_streams(descriptors: list[int]) -> None:
    """Make the standard streams anew: the last run may have closed them."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.dup2(descriptors[number], number)
        stream = open(  # noqa: SIM115 - it is the program's to close
            number,
            "w" if number else "r",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "surrogateescape",
            newline=None if sys.platform == "win32" else "\n",
            closefd=False,
        )
        vars(sys).update({name: stream, f"__{name}__": stream})


def count_threads() -> int:
    """Count those that `threading` knows of, or would."""
    threading = sys.modules.get("threading")
    return threading.active_count() if threading else 1


def await_threads(ours: int) -> None:
    """Wait as the interpreter does."""
    while count_threads() > ours:
        awaited = [t for t in sys.modules["threading"].enumerate()[ours:] if not t.daemon]
        if not awaited:
            return
        awaited[0].join()


def flush(*streams: object) -> None:
    """Flush those that are still open."""
    for stream in streams:
        try:
            stream.flush()  # type: ignore[attr-defined]
        except (AttributeError, ValueError):
            pass  # The program closed or replaced it.


def serve(arguments: list[str]) -> str | int | None:
    """Make a run for each request. Return the status of one that cannot be undone."""
    path, *modules, requests_path, replies_path = arguments
    requests = os.open(requests_path, os.O_RDONLY)
    replies = os.open(replies_path, os.O_WRONLY)
    descriptors = [os.dup(number) for number in range(3)]
    code = compiled(path)
    for module in modules:
        __import__(module)
    Context().run(hide_own_frames)
    snapshot = Snapshot(modules)
    gc.freeze()
    reply = 0
    while os.write(replies, bytes([reply])) and os.read(requests, 1):
        open_streams(descriptors)
        output, errors = sys.stdout, sys.stderr
        become_main(path)
        # The settings of `decimal` live in the context.
        status = Context().run(run, code)
        if status not in (None, 0, 1):
            return status
        await_threads(snapshot.threads)
        if count_threads() > snapshot.threads or not snapshot.can_return():
            return status
        atexit._run_exitfuncs()
        flush(sys.stdout, output)
        snapshot.restore()
        # Destructors may print.
        sys.stdout, sys.stderr = output, errors
        gc.collect()
        flush(output, errors)
        reply = int(status == 1)
    return 0


if __name__ == "__main__":
    sys.exit(serve(sys.argv[1:]))
