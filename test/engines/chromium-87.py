# One empty window of Qt WebEngine 5.15, which is Chromium 87. chromium-87.ts drives it.
import signal
import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineView
from PyQt5.QtWidgets import QApplication


class Page(QWebEnginePage):
    def javaScriptConfirm(self, origin, question):
        """Agrees to leave a page with edits on it, as WebDriver does."""
        return True


signal.signal(signal.SIGTERM, signal.SIG_DFL)
app = QApplication(sys.argv)
view = QWebEngineView()
view.setPage(Page(view))
view.resize(1920, 1080)
view.load(QUrl("about:blank"))
view.show()
app.exec_()
