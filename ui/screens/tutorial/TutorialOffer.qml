import QtQuick
import Spellpost.Ui

// The letter that invites a newcomer to the tutorial.
Paper {
    id: root

    signal taken
    signal dismissed

    height: lines.height + 32
    airmail: true

    Column {
        id: lines

        x: 20
        y: 18
        width: root.width - 2 * x
        spacing: 6

        Title {
            width: lines.width
            text: qsTr("New here?")
            color: Theme.ink
        }
        Label {
            width: lines.width
            bottomPadding: 6
            text: qsTr("Learn the game in five minutes, by winning one.")
            color: Theme.faded
            wrapMode: Text.Wrap
        }
        Button {
            width: lines.width
            text: qsTr("Teach me")
            glyph: "play"
            onClicked: root.taken()
        }
        Button {
            width: lines.width
            height: 30
            look: Button.Quiet
            color: Theme.faded
            size: 15
            text: qsTr("No, thanks")
            tip: qsTr("You can find it later under How to play")
            onClicked: root.dismissed()
        }
    }
}
