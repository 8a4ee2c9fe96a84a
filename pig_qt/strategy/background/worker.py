"""Solves one game in a process of its own, so that Python's lock never stalls the window.

It prints its progress, a number a line; then an empty line; then the solution's bytes. If the app
dies, the next write fails, and that ends this process too.
"""

import json
import os
import sys
import traceback

from pig_qt.game import Rules
from pig_qt.strategy.maths.solver import solve_exactly


def main(rules: str) -> int:
    try:
        # By number: a frozen program without a console has no `sys.stdout`.
        with os.fdopen(1, "wb") as pipe:

            def report(done: float) -> None:
                pipe.write(b"%.3f\n" % done)
                pipe.flush()

            solution = solve_exactly(Rules(**json.loads(rules)), report)
            pipe.write(b"\n")
            pipe.write(solution.after.data)
    except OSError:
        return 1
    except Exception:
        # For the app's log. Left uncaught, it would bring up a frozen program's own error box.
        os.write(2, traceback.format_exc()[-2000:].encode(errors="replace"))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[-1]))
