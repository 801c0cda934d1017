pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

Rectangle {
    id: root

    required property Client client

    color: Qt.alpha(Theme.panel, 0.96)

    IdentityModel {
        id: identity

        client: root.client
    }

    Rectangle {
        anchors.right: parent.right
        width: 2
        height: root.height
        color: Theme.outline
    }

    IdentityCard {
        id: card

        anchors.left: parent.left
        anchors.leftMargin: 20
        y: 76
        width: root.width - 44
        identity: identity
    }

    PartyGlance {
        anchors.horizontalCenter: card.horizontalCenter
        anchors.top: card.bottom
        anchors.topMargin: 28
        width: card.width
        client: root.client
    }

    ServicePanel {
        anchors.horizontalCenter: card.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.wideGap
        width: card.width
        identity: identity
        onChangeWanted: changing.call()
    }

    Summon {
        id: changing

        Item {
            ServiceDialog {
                visible: true
                client: root.client
                onClosed: changing.dismiss()
            }
        }
    }
}
