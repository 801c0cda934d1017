pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// Offers friendship with the strangers of a finished game.
Flow {
    id: root

    required property Client client
    required property GadgetList people

    spacing: Theme.smallGap

    Social {
        id: actions

        client: root.client
    }

    Repeater {
        model: root.people

        Button {
            required property string playerId
            required property string name
            required property int relation
            readonly property string offer: root.people.count > 1 ? name : qsTr("Add friend")
            readonly property bool made: relation === Relation.Friend
            readonly property string outcome: made ? qsTr("%1 is your friend") : qsTr("Asked %1")

            width: Math.min(implicitWidth, root.people.count > 2 ? 152 : root.width)
            enabled: relation === Relation.Stranger || relation === Relation.Received
            size: 14
            glyph: enabled ? "plus" : "check"
            text: enabled ? offer : outcome.arg(name)
            Accessible.description: qsTr("Asks %1 to be your friend").arg(name)
            onClicked: actions.add(playerId)
        }
    }
}
