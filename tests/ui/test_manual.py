import pytest
from PySide6.QtCore import QUrl

from gmdh_desktop.common.languages import set_language
from gmdh_desktop.ui.help import ManualDialog


@pytest.mark.parametrize(
    ("code", "index_title", "section_title"),
    [
        ("en", "GMDH Desktop manual", "The law behind a curve"),
        ("ru", "Руководство по GMDH Desktop", "Закон, стоящий за кривой"),
        ("uk", "Посібник із GMDH Desktop", "Закон, що стоїть за кривою"),
        ("tr", "GMDH Desktop kılavuzu", "Bir eğrinin ardındaki yasa"),
    ],
)
def test_manual_shows_translations_and_falls_back_to_english(qtbot, code, index_title, section_title):
    set_language(code)
    dialog = ManualDialog(None)
    qtbot.addWidget(dialog)
    dialog.resize(600, 300)
    dialog.show()
    browser = dialog.browser
    assert browser.toPlainText().startswith(index_title)
    browser.anchorClicked.emit(QUrl("formulas.md" if code == "en" else "../formulas.md"))
    assert browser.toPlainText().startswith("Your own formula")
    browser.anchorClicked.emit(QUrl("tutorials.md#the-law-behind-a-curve"))
    assert browser.cursorForPosition(browser.rect().topLeft()).block().text() == section_title
    browser.backward()
    assert browser.toPlainText().startswith("Your own formula")
    browser.home()
    assert browser.toPlainText().startswith(index_title)
