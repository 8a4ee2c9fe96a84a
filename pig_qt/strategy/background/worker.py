"""Solves one game in a separate process, so that the GIL never stalls the window.

The worker prints its progress as one number per line, then an empty line, then the solution's
bytes. If the app dies, the next write fails, which ends the worker too.
"""

import json
import os
import sys
import traceback

from pig_qt.game import Rules
from pig_qt.strategy.maths.solver import solve_exactly


def main(rules: str) -> int:
    try:
        # Use the file descriptor, because a frozen program without a console has no `sys.stdout`.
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
        # Send the traceback to the app's log. In a frozen program, an uncaught error would open an
        # error dialog.
        os.write(2, traceback.format_exc()[-2000:].encode(errors="replace"))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[-1]))
