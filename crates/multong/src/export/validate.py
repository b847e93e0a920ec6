#!/usr/bin/env python3
"""Exits 42 if standard input is a valid test file, down to each space, and 43 if not."""

import re
import sys


class Strict:
    """Reads words, each of which must be followed by exactly one given separator."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def require(self, condition: bool) -> None:
        if not condition:
            line = self.text.count("\n", 0, self.position) + 1
            print(f"invalid at or just before line {line}", file=sys.stderr)
            sys.exit(43)

    def take(self, exact: str) -> bool:
        found = self.text.startswith(exact, self.position)
        self.position += len(exact) if found else 0
        return found

    def word(self, pattern: str, end: str) -> str:
        stop = self.text.find(end, self.position)
        word = self.text[self.position : stop]
        self.require(stop >= 0 and re.fullmatch(pattern, word) is not None)
        self.position = stop + len(end)
        return word

    def number(self, low: int, high: int, end: str) -> int:
        value = int(self.word("0|[1-9][0-9]{0,30}", end))
        self.require(low <= value <= high)
        return value


def read_test(data: Strict) -> None:
    raise NotImplementedError


def read_file(data: Strict) -> None:
    read_test(data)


def main() -> None:
    data = Strict(sys.stdin.buffer.read().decode("latin-1"))
    read_file(data)
    data.require(data.position == len(data.text))
    sys.exit(42)


main()
