"""Where the frozen program starts: as the game, or as the solver that the game calls."""

import sys

from pig_qt.strategy.background.job import WORKER_FLAG

if len(sys.argv) == 3 and sys.argv[1] == WORKER_FLAG:
    from pig_qt.strategy.background import worker

    sys.exit(worker.main(sys.argv[2]))

from pig_qt.app import main

sys.exit(main())
