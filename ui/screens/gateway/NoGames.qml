import QtQuick
import Spellpost.Ui

Paper {
    id: root

    height: lines.height + 80
    folded: true

    Column {
        id: lines

        x: 48
        y: 36
        width: root.width - 2 * x
        spacing: Theme.gap

        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 150
            height: 80
            name: "scenery/letter-winged"
            rotation: -6
        }

        Title {
            width: lines.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("No letters yet")
            color: Theme.ink
            size: Theme.actionSize
        }

        Label {
            width: lines.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Choose New game to play a random opponent or the computer.")
            color: Theme.faded
            size: 16
            wrapMode: Text.Wrap
        }
    }
}
