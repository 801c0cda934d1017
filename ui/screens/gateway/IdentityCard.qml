pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Spellpost.Models
import Spellpost.Ui

Paper {
    id: root

    required property IdentityModel identity

    height: lines.y + lines.height + 20
    folded: true

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        width: 110
        height: 44
        name: "seals/ribbons"
    }

    Seal {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -52
        seat: 0
        size: 96
    }

    ColumnLayout {
        id: lines

        x: Theme.gap
        y: 54
        width: root.width - 2 * x
        spacing: 0

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false
            spacing: 0

            Title {
                Layout.maximumWidth: lines.width - pencil.width
                Layout.preferredWidth: Math.ceil(implicitWidth)
                horizontalAlignment: Text.AlignHCenter
                text: root.identity.name
                color: Theme.ink
                wrapMode: Text.Wrap
                size: text.length > 14 ? 18 : Theme.headingSize
            }

            Button {
                id: pencil

                look: Button.Quiet
                color: Theme.ink
                size: 13
                text: qsTr("Change name")
                glyph: "pencil"
                glyphOnly: true
                onClicked: renaming.call()
            }
        }

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false
            spacing: 5

            Label {
                text: qsTr("Player ID")
                color: Theme.faded
                size: 13
            }

            Label {
                text: root.identity.playerId
                color: Theme.ink
                size: 13
                font.weight: Font.Bold
            }

            Button {
                look: Button.Quiet
                color: Theme.ink
                size: 11
                text: qsTr("Copy player ID")
                glyph: "copy"
                glyphOnly: true
                onClicked: root.identity.copyId()
            }
        }
    }

    Summon {
        id: renaming

        Item {
            RenameDialog {
                visible: true
                identity: root.identity
                onClosed: renaming.dismiss()
            }
        }
    }
}
