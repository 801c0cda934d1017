pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// The remembered party, which opens the builder.
Pressable {
    id: root

    required property Client client

    text: qsTr("Your party")
    implicitHeight: heading.height + stamps.height + Theme.wideGap
    onClicked: client.navigator.open("party")

    PartyModel {
        id: party

        client: root.client
    }

    Title {
        id: heading

        width: root.width - arrow.width
        anchors.left: parent.left
        text: root.text
        size: 20
        color: root.hovered ? Theme.gold : Theme.moon
        Accessible.ignored: true
    }

    Glyph {
        id: arrow

        anchors.right: parent.right
        anchors.verticalCenter: heading.verticalCenter
        name: "pencil"
        color: Theme.mist
        size: 17
    }

    Row {
        id: stamps

        y: heading.height + Theme.smallGap
        spacing: Theme.smallGap

        Repeater {
            model: party.members

            HeroStamp {
                required property int index
                required property string modelData

                hero: modelData
                size: Math.floor((root.width - 2 * stamps.spacing) / 3)
                rotation: 2.5 * (index - 1)
                Accessible.ignored: true
            }
        }
    }
}
