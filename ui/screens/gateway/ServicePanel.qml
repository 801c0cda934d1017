import QtQuick
import QtQuick.Layouts
import Spellpost.Models
import Spellpost.Ui

ColumnLayout {
    id: root

    required property IdentityModel identity

    signal changeWanted

    spacing: Theme.smallGap

    Rectangle {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.smallGap
        implicitHeight: 1
        color: Theme.outline
    }

    RowLayout {
        spacing: Theme.smallGap

        Art {
            name: root.identity.online ? "marks/accepted" : "marks/offline"
            size: 20
        }

        Label {
            Layout.fillWidth: true
            text: qsTr("Post service")
            size: 13
            font.weight: Font.DemiBold
        }

        Label {
            text: root.identity.connection
            color: root.identity.online ? Theme.mist : Theme.gold
            size: 13
        }
    }

    Label {
        Layout.fillWidth: true
        visible: text !== ""
        text: root.identity.advice
        color: Theme.gold
        size: Theme.smallSize
        wrapMode: Text.Wrap
    }

    RowLayout {
        spacing: Theme.smallGap

        Label {
            Layout.fillWidth: true
            text: root.identity.service
            color: Theme.mist
            size: 13
            elide: Text.ElideMiddle
        }

        Button {
            size: 13
            text: qsTr("Change")
            Accessible.name: qsTr("Change service")
            onClicked: root.changeWanted()
        }
    }
}
