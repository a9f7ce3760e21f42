# One empty window of Qt WebEngine 5.15, which is Chromium 87. chromium-87.ts drives it.
import signal
import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

signal.signal(signal.SIGTERM, signal.SIG_DFL)
app = QApplication(sys.argv)
view = QWebEngineView()
view.resize(1920, 1080)
view.load(QUrl("about:blank"))
view.show()
app.exec_()
