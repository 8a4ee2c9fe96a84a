"""Solves one game in a process of its own, so that Python's lock never stalls the window.

It prints its progress, a number a line; then an empty line; then the table's bytes. If the app
dies, the next write fails, and that ends this process too.
"""

import json
import os
import sys

from pig_qt.game import Rules
from pig_qt.strategy.maths.solver import solve_table


def main(rules: str) -> int:
    try:
        # By number: a frozen program without a console has no `sys.stdout`.
        with os.fdopen(1, "wb") as pipe:

            def report(done: float) -> None:
                pipe.write(b"%.3f\n" % done)
                pipe.flush()

            table = solve_table(Rules(**json.loads(rules)), report)
            pipe.write(b"\n")
            pipe.write(table.after.data)
    except (OSError, MemoryError):
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[-1]))
