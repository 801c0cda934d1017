import QtQuick
import Spellpost.Ui

// A line of the settings panel: its name, then its one child.
Item {
    id: root

    required property string name
    default property alias control: slot.data

    width: parent ? parent.width : 0
    height: 36

    Title {
        id: label

        anchors.left: parent.left
        anchors.verticalCenter: parent.verticalCenter
        width: 104
        text: root.name
        size: Theme.labelSize
        fontSizeMode: Text.HorizontalFit
    }

    Item {
        id: slot

        anchors.left: label.right
        anchors.right: parent.right
        anchors.leftMargin: Theme.smallGap
        height: root.height
    }
}
