"""The generator that a learner would write for `oj`: every value uniform within its limits."""

import random
import sys
from collections.abc import Callable
from random import randint


def numbers(count: int, most: int, between: str = " ") -> str:
    return between.join(str(randint(1, most)) for _ in range(count))


def counted(most: int, test: Callable[[], str]) -> str:
    count = randint(1, most)
    return "\n".join([str(count), *(test() for _ in range(count))])


def chain() -> str:
    count = 2 * randint(0, 999) + 1
    tokens = " ".join(random.choice("&|" if i % 2 else "TF") for i in range(count))
    return f"{count}\n{tokens}\n{random.choice('TF')}"


def two_jugs() -> str:
    a, b = sorted(random.sample(range(1, 100_001), 2))
    return f"{a} {b} {randint(0, a)} {randint(0, b)}"


def tree() -> str:
    gates = randint(1, 4999)
    lines = [f"{2 * gates + 1} {randint(0, 1)}"]
    lines += [f"{randint(0, 1)} {randint(0, 1)}" for _ in range(gates)]
    return "\n".join(lines + [str(randint(0, 1)) for _ in range(gates + 1)])


def long_number() -> str:
    rest = random.choices("0123456789", k=randint(0, 999_999))
    return str(randint(1, 9)) + "".join(rest)


GENERATORS: dict[str, Callable[[], str]] = {
    "boj-2251": lambda: numbers(3, 200),
    "boj-12886": lambda: numbers(3, 500),
    "boj-31835": chain,
    "abc363-d": lambda: numbers(1, 10**18),
    "boj-29535": lambda: f"{numbers(1, 100)} {numbers(1, 10**18)}",
    "uva-10603": lambda: counted(100, lambda: numbers(4, 200)),
    "spoj-pour1": lambda: counted(100, lambda: numbers(3, 40_000, "\n")),
    "boj-14867": two_jugs,
    "cses-3213": lambda: numbers(3, 1000),
    "gcj-boolean-tree": lambda: counted(20, tree),
    "uva-12050": lambda: numbers(randint(1, 100), 2 * 10**9, "\n") + "\n0",
    "spoj-palin": lambda: counted(2, long_number),
}

print(GENERATORS[sys.argv[1]]())
