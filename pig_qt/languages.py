"""Pig's languages, and the function that marks text for translation without needing Qt."""

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ar": "العربية",
    "zh_CN": "简体中文",
}
"""Each language's name in that language.

All but English have a catalogue in resources/translations.
"""

RIGHT_TO_LEFT = ("ar",)


def spoken(tag: str) -> str | None:
    """Return Pig's language code for a tag such as `de`, `fr-CA` or `zh-Hans`, or None."""
    language, *rest = tag.lower().replace("_", "-").split("-")
    if language == "zh" and "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest):
        # Pig has only Simplified Chinese, and these tags ask for Traditional characters.
        return None
    return next((code for code in LANGUAGES if code.partition("_")[0] == language), None)


def QT_TR_NOOP(text: str) -> str:
    """Mark `text` for translation, and return it unchanged.

    Qt's lupdate tool finds the text by this function's name. The app translates the text later.
    """
    return text
