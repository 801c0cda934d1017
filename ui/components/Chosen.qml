import QtQuick
import Spellpost.Ui

// Marks its parent as chosen, by an outline and a check.
Rectangle {
    id: root

    property real markSize: 22

    anchors.fill: parent
    anchors.margins: -markSize / 6
    radius: markSize / 3
    color: "transparent"
    border.color: Theme.selection
    border.width: 3
    antialiasing: true

    Art {
        x: root.width - 0.8 * width
        y: -0.2 * height
        name: "marks/accepted"
        size: root.markSize
    }
}
