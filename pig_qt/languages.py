"""The languages that Pig speaks, and the mark for text to translate. It needs no Qt."""

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ar": "العربية",
    "zh_CN": "简体中文",
}
"""Each in its own name. All but the first have a catalogue in resources/translations."""

RIGHT_TO_LEFT = ("ar",)


def spoken(tag: str) -> str | None:
    """The language for a tag such as `de`, `fr-CA` or `zh-Hans`, if Pig has it."""
    language, *rest = tag.lower().replace("_", "-").split("-")
    if language == "zh" and "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest):
        # Traditional characters are another script.
        return None
    return next((code for code in LANGUAGES if code.partition("_")[0] == language), None)


def QT_TR_NOOP(text: str) -> str:
    """Return `text` as it is. Qt's lupdate collects it by this name, and the app translates it."""
    return text
