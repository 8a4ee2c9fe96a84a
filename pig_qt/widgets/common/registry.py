"""Keeps Qt's own settings out of the Windows registry."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def registry_out_of_reach() -> Iterator[None]:
    """A `QFileDialog` makes registry keys when it is made, and fills them when it is deleted.

    Qt has no way to send those to a file. So, within the block, the user's part of the registry is
    for this process a key that has been deleted, in which nothing can be written.
    """
    if sys.platform != "win32":
        yield
    else:
        import ctypes
        import winreg

        user, name = winreg.HKEY_CURRENT_USER, rf"Software\pig-qt-{os.getpid()}"
        override = ctypes.windll.advapi32.RegOverridePredefKey
        override.argtypes = (ctypes.c_void_p, ctypes.c_void_p)
        try:
            nowhere = winreg.CreateKey(user, name)
            winreg.DeleteKey(user, name)
        except OSError:
            # Then Qt cannot write there either.
            yield
            return
        with nowhere:
            override(user, int(nowhere))
            try:
                yield
            finally:
                override(user, None)
