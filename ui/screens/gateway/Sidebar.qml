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

    Social {
        id: actions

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
        onCardWanted: actions.showCard(identity.playerId, identity.name)
    }

    Column {
        id: places

        anchors.horizontalCenter: card.horizontalCenter
        anchors.top: card.bottom
        anchors.topMargin: root.height < 720 ? Theme.gap : 28
        width: card.width
        spacing: root.height < 720 ? 0 : Theme.gap

        Link {
            width: places.width
            art: "icons/friends"
            text: qsTr("Friends")
            badge: identity.friendNews
            onClicked: root.client.navigator.open("friends")
        }

        Link {
            width: places.width
            art: "icons/leaderboard"
            text: qsTr("Leaderboard")
            onClicked: root.client.navigator.open("leaderboard")
        }

        Link {
            width: places.width
            art: "icons/expansions"
            text: qsTr("Expansions")
            onClicked: root.client.navigator.open("expansions")
        }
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
