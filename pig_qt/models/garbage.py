"""While Pig runs, Python's garbage is collected only in the window's thread.

Left to itself, Python collects in whichever thread happens to allocate memory. A Qt object that
is destroyed outside its own thread can corrupt memory.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from PySide6.QtCore import QAbstractEventDispatcher, QObject

NEW_OBJECTS = 700
"""A collection is due when the number of objects has grown by this much since the last one."""
MIDDLE_EVERY = 10
"""One in this many collections also checks objects that survived recent collections."""
FULL_EVERY = 100
"""One in this many collections also checks the oldest objects, which takes much longer."""

_collections = count(1)


@contextmanager
def collecting_in_this_thread() -> Iterator[None]:
    """Within the block, collect garbage only in this thread, whenever its event loop wakes up.

    No timer is needed, because an idle window makes no garbage. Code that starts another thread
    must wake the event loop now and then while that thread works.

    Python's automatic collection is restored after the block. This matters if Pig is running inside
    another program.
    """
    was_automatic = gc.isenabled()
    gc.disable()
    connection = QAbstractEventDispatcher.instance().awake.connect(collect_if_due)
    try:
        yield
    finally:
        QObject.disconnect(connection)
        if was_automatic:
            # Otherwise another thread could be the one to destroy what Pig leaves behind.
            gc.collect()
            gc.enable()


def collect_if_due() -> None:
    if gc.get_count()[0] < NEW_OBJECTS:
        return
    number = next(_collections)
    if number % FULL_EVERY == 0:
        gc.collect(2)
    elif number % MIDDLE_EVERY == 0:
        gc.collect(1)
    else:
        gc.collect(0)
