pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// The end of a game's letter: what it offers, how it ended, or a postmark.
Item {
    id: root

    required property GameFacts line
    readonly property bool plays: line.offer === Listing.Play

    When {
        condition: root.line.offer !== Listing.Nothing

        Button {
            y: (root.height - height) / 2
            width: root.width
            horizontalPadding: 4
            look: root.plays ? Button.Night : Button.Paper
            size: root.plays ? Theme.labelSize : 15
            text: root.plays ? qsTr("Play") : qsTr("Withdraw")
            // The letter itself does the same, and is one stop for the keyboard.
            focusPolicy: root.plays ? Qt.NoFocus : Qt.StrongFocus
            onClicked: root.plays ? root.line.opened() : root.line.withdrawn()
        }
    }

    When {
        condition: root.line.ending !== Listing.Open

        EndingStamp {
            anchors.right: root.right
            y: (root.height - height) / 2
            ending: root.line.ending
        }
    }

    Art {
        anchors.fill: parent
        anchors.margins: root.line.unsent ? root.height / 2 - 17 : 2
        visible: root.line.offer === Listing.Nothing && root.line.ending === Listing.Open
        name: root.line.unsent ? "marks/unsent" : "stamps/postmark"
        opacity: root.line.unsent ? 1 : 0.45
    }
}
