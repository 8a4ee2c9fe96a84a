"""Public names that a launch has no need to load."""

import importlib
from collections.abc import Callable


def on_demand(package: str, **homes: str) -> Callable[[str], object]:
    """A `__getattr__` for the package, which fetches each of these names from its module."""

    def fetch(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{package}.{homes[name]}"), name)

    return fetch
