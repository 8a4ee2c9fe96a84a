"""The frozen program's entry point, both for the game and for its worker processes."""

import sys

from pig_qt.child_process import WORKER_FLAG

match sys.argv[1:]:
    case [flag, "pig_qt.strategy.background.worker", rules] if flag == WORKER_FLAG:
        from pig_qt.strategy.background import worker

        sys.exit(worker.main(rules))
    case [flag, "pig_qt.storage.lists.workbook_worker", request] if flag == WORKER_FLAG:
        from pig_qt.storage.lists import workbook_worker

        sys.exit(workbook_worker.main(request))

from pig_qt.app import main

sys.exit(main())
