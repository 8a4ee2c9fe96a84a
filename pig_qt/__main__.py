import sys

from pig_qt.app import main

sys.exit(main())
