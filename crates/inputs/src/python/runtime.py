#!/usr/bin/env python3
"""Exits 42 if standard input is a valid test file, down to each space, and 43 if not.

Each value of the description has a column. Each repeat and each dimension of an array is an axis,
whose rows are numbered through the whole file; axis 0 has one row. The problem's own part is
at the end, in `read_file` and `conditions`.
"""

from __future__ import annotations

import math
import operator
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, reduce
from typing import Any, NamedTuple, NoReturn

# Past this many bits, a power only has to compare as larger than any number in a file.
VAST_BITS = 1 << 26
DIGITS_AT_ONCE = 2000
BRACKETS = {"(": ")", "[": "]", "{": "}"}
PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


class InvalidError(Exception):
    """The file does not have the layout."""


class AbsentError(Exception):
    """A condition speaks of a value that this row does not have, and so does not apply."""


class Table:
    """The values that have been read. A value is None in a line that took a form without it."""

    def __init__(self, variables: int, above: list[int]) -> None:
        self.above = above
        self.columns: list[list[Any]] = [[] for _ in range(variables)]
        # For each axis: the parent of each row, and where the rows of each parent start.
        self.parents: list[list[int]] = [[0]] + [[] for _ in above[1:]]
        self.starts: list[list[int]] = [[0] for _ in above]
        self.memory: dict[Any, Any] = {}

    def value(self, variable: int, row: int) -> Any:
        value = self.columns[variable][row]
        if value is None:
            raise AbsentError
        return value

    def open(self, axis: int, parent: int, count: Any) -> range:
        starts = self.starts[axis]
        if len(starts) == parent + 1:
            starts.append(starts[-1])
            self.widen(axis, count)
        return range(starts[parent], starts[parent + 1])

    def widen(self, axis: int, count: Any) -> None:
        if not 0 <= count <= 10**8 or count != int(count):
            raise InvalidError
        self.parents[axis] += [len(self.starts[axis]) - 2] * int(count)
        self.starts[axis][-1] += int(count)

    def rows(self, axis: int, top: int, row: int) -> range:
        """The rows of an axis that lie below one row of `top`."""
        if axis == top:
            return range(row, row + 1)
        parents = self.rows(self.above[axis], top, row)
        return range(self.starts[axis][parents.start], self.starts[axis][parents.stop])

    def offset(self, axis: int, row: int) -> int:
        return row - self.starts[axis][self.parents[axis][row]]

    def row_at(self, axis: int, parent: int, offset: Any, moving: bool) -> int:
        rows = self.rows(axis, self.above[axis], parent)
        return rows[place_among(len(rows), offset, moving)]

    def in_forms(self, choice: int, row: int, forms: int, result: Any) -> Any:
        if not forms >> self.value(choice, row) & 1:
            raise AbsentError
        return result

    def is_unread(self, cell: tuple[int, int]) -> bool:
        return len(self.columns[cell[0]]) <= cell[1]

    def settle(self, cell: tuple[int, int], length: int) -> None:
        if self.is_unread(cell):
            self.columns[cell[0]].append(length)

    def once(self, key: Any, work: Callable[[], Any]) -> Any:
        if key not in self.memory:
            self.memory[key] = work()
        return self.memory[key]


class Ending(NamedTuple):
    """For a list of unstated length: where that is kept, and the words that may end the list."""

    cell: tuple[int, int]
    followers: list[str]
    last_word: str | None


class Reader:
    """Reads lines piece by piece into a table."""

    def __init__(self, text: str, table: Table) -> None:
        self.lines = text.split("\n")
        self.table = table
        self.number_of_line = self.at = 0
        self.has_started = self.needs_space = False
        # What parts the rounds of the list at hand.
        self.joint = " "

    def is_at_end(self) -> bool:
        return self.number_of_line == len(self.lines) - 1

    def line(self) -> str:
        if self.is_at_end():
            raise InvalidError
        return self.lines[self.number_of_line]

    def end_line(self) -> None:
        if self.at != len(self.line()):
            raise InvalidError
        self.number_of_line += 1
        self.at, self.has_started, self.needs_space = 0, False, False

    def end_round(self, followers: list[str]) -> None:
        if not self.is_followed(0, followers):
            raise InvalidError

    def is_followed(self, length: int, followers: list[str]) -> bool:
        """A space also stands for the end of the line."""
        line, at = self.line(), self.at + length
        return line.startswith(tuple(followers), at) or (at == len(line) and " " in followers)

    def space(self) -> None:
        """A space is due before the next piece, unless it is the first or an empty array."""
        self.needs_space = self.has_started

    def start_piece(self) -> str:
        line = self.line()
        if self.needs_space and not line.startswith(" ", self.at):
            raise InvalidError
        self.at += self.needs_space
        self.has_started, self.needs_space = True, False
        return line

    def token(self) -> str:
        line = self.start_piece()
        end = line.find(self.joint or " ", self.at)
        return line[self.at : end if end >= 0 else None].partition(" ")[0]

    def has_round(self, joint: str | None, ending: Ending) -> bool:
        """Whether a list of unstated length goes on. No joint comes before its first round."""
        line, at, word = self.line(), self.at, ending.last_word
        if not line.startswith(joint or "", at) or (joint == "" and line.startswith(" ", at)):
            return False
        at += len(joint or "")
        while line.startswith(" ", at):
            at += 1
        is_closed = line.startswith(tuple(filter(None, ending.followers)), at)
        is_at_word = word is not None and line[at : at + len(word) + 1] in (word, word + " ")
        return not (at == len(line) or is_closed or is_at_word)

    def rounds(
        self, axis: int, parent: int, count: Callable[[], Any], joint: str, ending: Ending | None
    ) -> Iterable[tuple[int, bool | None]]:
        """Each row of a list, and whether it is the last, where that is known."""
        table, outer = self.table, self.joint
        ending = ending if ending and table.is_unread(ending.cell) else None
        rows = table.open(axis, parent, 0 if ending else count())
        done = 0
        while self.has_round(joint if done else None, ending) if ending else done < len(rows):
            before = self.at
            self.word(joint if done else "")
            if ending:
                table.widen(axis, 1)
            self.joint, self.has_started = joint, False
            yield rows.start + done, None if ending else done + 1 == len(rows)
            self.joint, self.has_started, self.needs_space = outer, True, False
            if ending and done and self.at == before:
                raise InvalidError
            done += 1
        if ending:
            table.settle(ending.cell, done)
            if count() != done:
                raise InvalidError

    def wrapped(self, rows: range, width: int) -> Iterable[int]:
        for row in rows:
            self.space()
            yield row
            if row + 1 == rows.stop or (row + 1 - rows.start) % width == 0:
                self.end_line()

    def keep(self, variable: int, value: Any, written: str) -> None:
        self.table.columns[variable].append(value)
        self.at += len(written)

    def word(self, word: str) -> None:
        if not self.start_piece().startswith(word, self.at):
            raise InvalidError
        self.at += len(word)

    def number(self, variable: int, pattern: str) -> None:
        match = compiled(pattern).match(self.token())
        if match is None:
            raise InvalidError
        before, point, after = match[0].partition(".")
        value = whole(before.lstrip("-") + after)
        if before[0] == "-" and value == 0:
            raise InvalidError
        value = -value if before[0] == "-" else value
        exact = Fraction(value, ten_to(len(after))) if point else value
        self.keep(variable, exact, match[0])

    def whole_line(self, variable: int) -> None:
        self.keep(variable, self.line(), self.line())

    def letter(self, variable: int, is_digit: bool) -> None:
        written = self.line()[self.at : self.at + 1]
        if written in " " or (is_digit and written not in "0123456789"):
            raise InvalidError
        self.keep(variable, int(written) if is_digit else written, written)

    def text(self, variable: int) -> None:
        token = self.token()
        if not token:
            raise InvalidError
        self.keep(variable, token, token)

    def text_before(
        self, variable: int, longest: int, followers: list[str], fits: Callable[[str], bool]
    ) -> None:
        """Where another piece touches it, takes the longest start that fits."""
        token = self.token()[:longest]
        for end in range(len(token), 0, -1):
            if self.is_followed(end, followers) and fits(token[:end]):
                self.keep(variable, token[:end], token[:end])
                return
        raise InvalidError

    def quoted(self, variable: int) -> None:
        match = compiled(r'"((?:[^"\\]|\\["\\])*)"').match(self.start_piece(), self.at)
        if match is None:
            raise InvalidError
        self.keep(variable, compiled(r"\\(.)").sub(r"\1", match[1]), match[0])

    def forms(self, count: int, allowed: Callable[[], bool]) -> Iterable[Attempt]:
        """One attempt for each form, until one fits the line and its conditions."""
        table = self.table
        lists = table.columns + table.parents + table.starts
        lengths, start = [len(values) for values in lists], (self.number_of_line, self.at)
        joint = self.joint
        for form in range(count):
            attempt = Attempt(form)
            yield attempt
            if attempt.has_fitted and allowed():
                return
            for values, length in zip(lists, lengths):
                del values[length:]
            table.memory.clear()
            (self.number_of_line, self.at), self.joint = start, joint
            self.has_started = self.needs_space = False
        raise InvalidError

    def until(self, axis: int, rounds: int, last: str | None) -> Iterable[int]:
        table = self.table
        first = table.open(axis, len(table.starts[axis]) - 1, 0).start
        while not (self.is_at_end() if last is None else self.line() == last):
            line = self.number_of_line
            table.widen(axis, 1)
            yield len(table.parents[axis]) - 1
            if line == self.number_of_line:
                raise InvalidError
        if len(table.parents[axis]) == first:
            raise InvalidError
        table.columns[rounds].append(len(table.parents[axis]) - first)
        self.number_of_line += last is not None


class Attempt:
    """Reads a line in one of its forms, which it may turn out not to have."""

    def __init__(self, form: int) -> None:
        self.form = form
        self.has_fitted = False

    def __enter__(self) -> int:
        return self.form

    def __exit__(self, kind: object, error: object, traceback: object) -> bool:
        self.has_fitted = error is None
        return isinstance(error, (InvalidError, ArithmeticError))


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


@cache
def ten_to(zeros: int) -> Any:
    return 10**zeros


def whole(digits: str) -> Any:
    """By halves, since `int` is quadratic and refuses long numbers."""
    if len(digits) <= DIGITS_AT_ONCE:
        return int(digits)
    half = len(digits) // 2
    return whole(digits[:-half]) * ten_to(half) + whole(digits[-half:])


def integer(number: Any) -> int:
    if number != int(number):
        raise ArithmeticError
    return int(number)


def power(base: Any, exponent: Any) -> Any:
    exponent = integer(exponent)
    if abs(base) > 1 and exponent > VAST_BITS / math.log2(abs(base)):
        return -math.inf if base < 0 and exponent % 2 else math.inf
    return base**exponent if exponent >= 0 else Fraction(base) ** exponent


def gcd(a: Any, b: Any) -> Any:
    return math.gcd(integer(a), integer(b))


def place_among(count: int, offset: Any, moving: bool) -> int:
    """A moving index only means those that exist, but a fixed one must exist."""
    if not 0 <= offset < count or offset != int(offset):
        raise AbsentError if moving else ArithmeticError
    return int(offset)


def letter(text: str, index: Any, moving: bool) -> str:
    return text[place_among(len(text), index - 1, moving)]


def matches(text: str, pattern: str, *counts: Any) -> bool:
    if any(count < 0 for count in counts):
        return False
    # No text needs more rounds than it has letters, and `re` refuses a huge count.
    written = (min(integer(count), len(text) + 1) for count in counts)
    try:
        return compiled(pattern.format(*written)).fullmatch(text) is not None
    except re.error:
        return False


def is_prime(number: Any) -> bool:
    n = integer(number)
    if n < 2 or any(n % prime == 0 for prime in PRIMES):
        return n in PRIMES
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    return all(
        pow(base, (n - 1) >> twos, n) == 1
        or any(pow(base, (n - 1) >> shift, n) == n - 1 for shift in range(1, twos + 1))
        for base in PRIMES
    )


def present(rows: Iterable[int], item: Callable[[int], Any]) -> list[Any]:
    values = []
    for row in rows:
        try:
            values.append(item(row))
        except AbsentError:
            continue
    return values


def fold(pick: Callable[[Any, Any], Any], values: list[Any]) -> Any:
    if not values:
        raise AbsentError
    return reduce(pick, values)


def are_distinct(*sources: Callable[[], list[Any]]) -> bool:
    lists = present(range(len(sources)), lambda source: sources[source]())
    values = [value for values in lists for value in values]
    return len(set(values)) == len(values)


def is_sorted(values: list[Any], relation: str) -> bool:
    return all(map(getattr(operator, relation), values, values[1:]))


def is_permutation(start: Any, values: list[Any]) -> bool:
    return sorted(values) == [start + step for step in range(len(values))]


def occurs(values: list[Any], least: Any, most: Any, singles: Any) -> bool:
    others = [times for times in Counter(values).values() if not least <= times <= most]
    return all(times == 1 for times in others) and bool(len(others) == singles)


def covers(values: list[Any], first: Any, last: Any) -> bool:
    return bool(last - first < len({value for value in values if first <= value <= last}))


def is_subsequence(part: str, whole_text: str) -> bool:
    left = iter(whole_text)
    return all(character in left for character in part)


def is_simple(edges: list[Any]) -> bool:
    return len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == len(edges)


def is_dag(edges: list[Any]) -> bool:
    after: dict[Any, list[Any]] = {}
    incoming: dict[Any, int] = {}
    for u, v in edges:
        after.setdefault(u, []).append(v)
        incoming[v] = incoming.get(v, 0) + 1
    free = [vertex for vertex in after if vertex not in incoming]
    while free:
        for vertex in after.get(free.pop(), []):
            incoming[vertex] -= 1
            if incoming[vertex] == 0:
                free.append(vertex)
    return not any(incoming.values())


def is_connected(edges: list[Any], vertices: Any, is_tree: bool) -> bool:
    parents: dict[Any, Any] = {}

    def root(vertex: Any) -> Any:
        while parents.setdefault(vertex, vertex) != vertex:
            parents[vertex] = parents[parents[vertex]]
            vertex = parents[vertex]
        return vertex

    joins = 0
    for u, v in edges:
        a, b = root(u), root(v)
        parents[a] = b
        joins += a != b
    return bool(vertices <= joins + 1) and (not is_tree or joins == len(edges))


def reached(edges: list[Any], starts: list[Any]) -> set[Any]:
    after: dict[Any, list[Any]] = {}
    for u, v in edges:
        after.setdefault(u, []).append(v)
    found, waiting = set(starts), list(starts)
    while waiting:
        fresh = set(after.get(waiting.pop(), [])) - found
        found |= fresh
        waiting += fresh
    return found


def is_binary_tree(
    nodes: list[Any], left: list[Any], right: list[Any], mark: Any, *root: Any
) -> bool:
    edges = [edge for side in (left, right) for edge in zip(nodes, side) if edge[1] != mark]
    roots = list(set(nodes) - {child for _, child in edges})
    is_rooted = len(roots) == 1 and root in ((), (roots[0],)) and len(edges) == len(nodes) - 1
    return not nodes or (is_rooted and reached(edges, roots) == set(nodes))


def turned(edges: list[Any]) -> list[Any]:
    return [(v, u) for u, v in edges]


def has_route(edges: list[Any], start: Any, goal: Any, is_directed: bool) -> bool:
    return goal in reached(edges if is_directed else edges + turned(edges), [start])


def is_strong(edges: list[Any], vertices: Any) -> bool:
    start = edges[0][0] if edges else None
    return all(len(reached(way, [start])) >= vertices for way in (edges, turned(edges)))


def is_solved(rows: list[Any], passable: list[Any], ends: list[Any]) -> bool:
    """An end is a position or a marker. Without ends, the passable cells are one piece."""
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}

    def places(end: Any) -> list[Any]:
        if not isinstance(end, tuple):
            return [at for at, cell in cells.items() if cell == end]
        if end not in cells:
            raise ArithmeticError
        return [end]

    ground = [at for at, cell in cells.items() if cell in passable]
    starts, goals = map(places, ends) if ends else (ground[:1], ground)
    free = {*ground, *starts, *goals}
    steps = [((r, c), to) for r, c in free for to in ((r + 1, c), (r, c + 1)) if to in free]
    return reached(steps + turned(steps), starts).issuperset(goals)


def is_balanced(text: str) -> bool:
    awaited = []
    for character in text:
        if character in BRACKETS:
            awaited.append(BRACKETS[character])
        elif character in BRACKETS.values() and not (awaited and awaited.pop() == character):
            return False
    return not awaited


def keeps_stock(stages: list[Any]) -> bool:
    """A stage is some rows and the operations on them. The empty item stands for any."""
    copies: Counter[Any] = Counter()
    size = 0
    acts = ((row, act) for rows, operations in stages for row in rows for act in operations)
    for row, (effect, is_watched, item_at) in acts:
        for item in map(tuple, present([row], item_at)):
            has = copies[item] > 0 if item else size > 0
            if is_watched and has == (effect == "adds_new"):
                return False
            change = {"needs": 0, "removes": -has}.get(effect, 1)
            copies[item] += change
            size += change
    return True


def truth(test: Callable[..., Any], *arguments: Any) -> bool | None:
    """None where the test does not apply, or speaks of what is not yet read."""
    try:
        return bool(test(*arguments))
    except (AbsentError, IndexError):
        return None
    except ArithmeticError:
        return False


def compare(a: Callable[[], Any], relation: str, b: Callable[[], Any]) -> Any:
    try:
        left = a()
    except ArithmeticError:
        b()
        raise
    return getattr(operator, relation)(left, b())


def settle(decisive: bool, *tests: Callable[[], Any]) -> bool:
    outcomes = [truth(test) for test in tests]
    if decisive not in outcomes and None in outcomes:
        raise AbsentError
    return decisive == (decisive in outcomes)


def search(wanted: bool, first: Any, count: int, test: Callable[[Any], Any]) -> bool:
    return wanted == any(truth(test, first + step) is wanted for step in range(count))


def holds(rows: Iterable[int], test: Callable[[int], Any]) -> bool:
    return all(truth(test, row) is not False for row in rows)


def refuse(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(43)


def validate(
    table: Table,
    read_file: Callable[[Reader], None],
    conditions: list[tuple[str, int, Callable[[int], Any]]],
) -> NoReturn:
    try:
        reader = Reader(sys.stdin.buffer.read().decode(), table)
    except UnicodeDecodeError:
        refuse("the file is not UTF-8")
    try:
        read_file(reader)
        is_whole = reader.is_at_end() and not reader.lines[-1]
    except (InvalidError, AbsentError, ArithmeticError):
        is_whole = False
    if not is_whole:
        refuse(f"line {reader.number_of_line + 1} does not have the layout")
    table.memory.clear()
    for words, axis, test in conditions:
        if not holds(range(len(table.parents[axis])), test):
            refuse(f"this does not hold: {words!a}")
    sys.exit(42)
