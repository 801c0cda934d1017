import QtQuick
import Spellpost.Ui

// Shows a tip while the mouse is over its parent.
Item {
    id: root

    required property string text

    anchors.fill: parent

    HoverHandler {
        id: hover
    }
    ToolTip {
        text: root.text
        visible: hover.hovered && root.text !== ""
    }
}
