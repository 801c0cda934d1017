import QtQuick
import Spellpost.Ui

Rectangle {
    radius: Theme.panelRadius
    color: Qt.alpha(Theme.panel, 0.94)
    border.color: Theme.outline
    border.width: 1.5
}
