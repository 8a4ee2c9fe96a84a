"""The Preferences dialog. Every setting except the language takes effect at once."""

from PySide6.QtWidgets import QFormLayout, QWidget

from pig_qt.languages import LANGUAGES
from pig_qt.models.pace import Pace
from pig_qt.models.settings import Settings, Theme
from pig_qt.models.wording.language import Context, in_language, system_language
from pig_qt.ui import fields
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.theme import apply_theme

tr = Context("Preferences")


class PreferencesDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent, "preferencesDialog", tr("Preferences"))
        self._settings = settings
        paces = (tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant: no animation"))
        themes = (tr("Same as the system"), tr("Light"), tr("Dark"))
        self._pace = fields.choice("pace", dict(zip(Pace, paces, strict=True)), settings.pace_now)
        self._theme = fields.choice("theme", dict(zip(Theme, themes, strict=True)), settings.theme)
        languages = {"": tr("Same as the system"), **LANGUAGES}
        self._language = fields.choice("language", languages, settings.language)
        self._note = Paragraph(name="languageNote")
        self._note.hide()
        self._language.currentIndexChanged.connect(self._choose_language)
        self._pace.currentIndexChanged.connect(self._choose_pace)
        self._theme.currentIndexChanged.connect(self._choose_theme)
        self.add_dismissal()
        form = QFormLayout(self)
        fields.add_row(form, tr("&Pace:"), self._pace)
        fields.add_row(form, tr("&Theme:"), self._theme)
        fields.add_row(form, tr("&Language:"), self._language)
        form.addRow(self._note)
        form.addRow(self.buttons)
        self.setMinimumWidth(self.fontMetrics().height() * 20)
        self._pace.setFocus()

    def _choose_pace(self) -> None:
        self._settings.choose_pace(Pace(self._pace.currentData()))

    def _choose_theme(self) -> None:
        self._settings.theme = theme = Theme(self._theme.currentData())
        apply_theme(theme)

    def _choose_language(self) -> None:
        self._settings.language = code = self._language.currentData()
        # Write the note in the chosen language, which may be the only one that the user reads.
        with in_language(code or system_language()):
            self._note.setText(tr("The language will change the next time you start Pig."))
        self._note.show()
        announce(self, self._note.text())
