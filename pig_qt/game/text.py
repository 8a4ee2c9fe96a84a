"""Marks text for translation without importing Qt."""


def QT_TR_NOOP(text: str) -> str:
    """Return `text` as it is. Qt's lupdate collects it by this name, and the app translates it."""
    return text
