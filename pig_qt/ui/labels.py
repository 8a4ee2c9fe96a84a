"""Labels and notes that never read their text as HTML, and text for screen readers."""

from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from pig_qt.models.wording.language import Context
from pig_qt.ui import colours, drawing

tr = Context("Card")


def announce(source: QWidget, text: str) -> None:
    """Ask the screen reader to read `text` aloud, without moving the focus."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text:
        event = QAccessibleAnnouncementEvent(source.window(), text)
        QAccessible.updateAccessibility(event)


def is_by_tab(event: QFocusEvent) -> bool:
    return event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Paragraph(QLabel):
    """Plain text that wraps."""

    def __init__(self, text: str = "", name: str = "", lines: int = 0) -> None:
        """Create the label, with room for at least `lines` lines of text.

        Reserving this room stops the layout from moving when the text gets shorter.
        """
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName(name)
        self.setText(text)
        # One long word, such as a name, must not widen the window.
        self.setMinimumWidth(1)
        self._lines = lines

    def heightForWidth(self, width: int) -> int:
        return max(super().heightForWidth(width), self._lines * self.fontMetrics().lineSpacing())


class FocusableParagraph(Paragraph):
    """A paragraph that can be focused with Tab, so that a screen reader can read it again."""

    def __init__(self, name: str) -> None:
        super().__init__(name=name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with drawing.painting(self) as painter:
                glow = colours.tint(self.palette().accent().color(), 0.18, self.palette())
                drawing.fill_rounded(painter, QRectF(self.rect()), 3, glow)
        super().paintEvent(event)


class LargeParagraph(Paragraph):
    """A wrapping label whose font is always `factor` times as large as its parent's."""

    def __init__(self, factor: float, bold: bool = False, name: str = "", lines: int = 0) -> None:
        super().__init__(name=name, lines=lines)
        self._factor, self._bold = factor, bold

    def event(self, event: QEvent) -> bool:
        changes = (QEvent.Type.Polish, QEvent.Type.FontChange, QEvent.Type.Resize)
        if event.type() in changes and (parent := self.parentWidget()):
            self.setFont(drawing.sized(parent.font(), self._factor, self._bold))
        return super().event(event)


class Line(QLabel):
    """A label for one line of plain text. Text that does not fit is shrunk or elided."""

    is_sentence = True
    """Whether the text is a sentence. Set it to False for a name, which is elided differently."""

    def __init__(
        self,
        factor: float = 1.0,
        bold: bool = False,
        align: Qt.AlignmentFlag = drawing.CENTRE,
        name: str = "",
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=align)
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._factor, self._bold = factor, bold
        self._colour: int | None = None

    def say(self, text: str, colour: int | None = None) -> None:
        """Show `text`, in a player's colour if one is given."""
        if (text, colour) != (self.text(), self._colour):
            self._colour = colour
            self.setText(text)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * max(1, self._factor) * 1.1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        font = drawing.sized(self.font(), self._factor, self._bold)
        needed, box = QFontMetricsF(font).horizontalAdvance(self.text()), QRectF(self.rect())
        elide = Qt.TextElideMode.ElideRight if self.is_sentence else None
        if needed > self.width() and self.alignment() == drawing.CENTRE:
            font = drawing.sized(font, max(0.72, 0.97 * self.width() / needed), self._bold)
            # Elide the middle, since most sentences start with a name and end with the news.
            elide = Qt.TextElideMode.ElideMiddle if self.is_sentence else None
        palette = self.palette()
        colour = colours.ink(palette, 1 if self._bold else 0.75)
        if self._colour is not None:
            colour = colours.player_ink(self._colour, palette)
        with drawing.painting(self) as painter:
            drawing.mirror(painter, box)
            drawing.draw_text(painter, box, self.text(), font, colour, self.alignment(), elide)


class MeasuredLine(Line):
    """A one-line label whose size hint is the width of its text.

    The layout may still make it narrower, unless `whole` is true.
    """

    def __init__(
        self,
        factor: float = 1.0,
        bold: bool = False,
        align: Qt.AlignmentFlag = drawing.CENTRE,
        name: str = "",
        whole: bool = False,
    ) -> None:
        super().__init__(factor, bold, align, name)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Minimum if whole else policy.Preferred, policy.Fixed)

    def sizeHint(self) -> QSize:
        metrics = QFontMetricsF(drawing.sized(self.font(), self._factor, self._bold))
        return QSize(ceil(metrics.horizontalAdvance(self.text())), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        """Return a minimum size that stops wide widgets nearby from cutting off short text."""
        hint = self.sizeHint()
        return QSize(min(hint.width(), 5 * self.fontMetrics().height()), hint.height())


class Picture(QLabel):
    """The base class for painted widgets.

    It is a label, because screen readers skip a `QWidget`.
    """


class Card(QWidget):
    """A message on a tinted background. The card is hidden while its text is empty."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.text = Paragraph(name=name)
        self.row = QHBoxLayout(self)
        self.row.addWidget(self.text, 1)
        self.hide()

    def say(self, text: str) -> None:
        if text != self.text.text():
            self.text.setText(text)
            self.setVisible(bool(text))
            announce(self, text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            ground = colours.tint(colours.CROWN, 0.22, self.palette())
            drawing.fill_rounded(
                painter, QRectF(self.rect()), self.fontMetrics().height() / 3, ground
            )


class Notice(Card):
    """A card that reports problems to the player, and stays until it is dismissed."""

    def __init__(self) -> None:
        super().__init__("notice")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = QPushButton(tr("&Dismiss"))
        dismiss.setObjectName("dismissButton")
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        dismiss.clicked.connect(self._dismiss)
        self.row.addWidget(dismiss)

    def add(self, text: str) -> None:
        earlier = self.text.text().splitlines()[-2:]
        self.say("\n".join(dict.fromkeys([*earlier, text])))

    def withdraw(self, text: str) -> None:
        self.say("\n".join(line for line in self.text.text().splitlines() if line != text))

    def _dismiss(self) -> None:
        self.say("")
