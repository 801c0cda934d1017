import QtQuick
import Spellpost.Ui

// Light on dark, so that it shows on paper and on the night alike.
Rectangle {
    id: root

    property color tint: Theme.selection

    anchors.fill: parent
    anchors.margins: -5
    radius: Theme.buttonRadius + 5
    color: "transparent"
    border.color: Theme.night
    border.width: 5

    Rectangle {
        anchors.fill: parent
        anchors.margins: 1
        radius: parent.radius - 1
        color: "transparent"
        border.color: root.tint
        border.width: 3
    }
}
