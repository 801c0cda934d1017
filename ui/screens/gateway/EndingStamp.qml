import QtQuick
import Spellpost.Models
import Spellpost.Ui

// The rubber stamp on a finished game.
Rectangle {
    id: root

    required property int ending
    // In the order of Listing.Ending.
    readonly property list<string> marks: ["", "won", "lost", "drawn", "declined", "declined"]
    readonly property list<string> played: ["", qsTr("Won"), qsTr("Lost"), qsTr("Drawn")]
    readonly property list<string> words: [...played, qsTr("Declined"), qsTr("Withdrawn")]
    readonly property color other: ending === Listing.Declined ? "#8C1A27" : Theme.faded
    readonly property color ink: ending === Listing.Won ? "#145A37" : other

    width: row.width + 18
    height: 32
    radius: 4
    color: "transparent"
    border.color: ink
    border.width: 2
    rotation: -3.5
    antialiasing: true

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 5

        Art {
            name: root.ending === Listing.Open ? "" : "marks/" + root.marks[root.ending]
            size: 20
        }

        Caption {
            anchors.verticalCenter: parent.verticalCenter
            text: root.words[root.ending]
            color: root.ink
            size: 13
        }
    }
}
