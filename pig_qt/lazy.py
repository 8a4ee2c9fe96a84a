"""Imports a package's public names on first use, so that Pig starts faster."""

import importlib
from collections.abc import Callable


def on_demand(package: str, **homes: str) -> Callable[[str], object]:
    """Return a `__getattr__` for the package that imports a name when it is first used.

    `homes` maps each name to the module that defines it.
    """

    def fetch(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{package}.{homes[name]}"), name)

    return fetch
