pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

Item {
    id: root

    required property EditorModel editor
    required property MapLibrary library

    signal back

    height: header.height

    ScreenHeader {
        id: header

        anchors.left: parent.left
        anchors.right: buttons.left
        anchors.rightMargin: Theme.gap
        title: root.editor.sheet.name
        onBack: root.back()
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.smallGap

        Label {
            anchors.verticalCenter: parent.verticalCenter
            rightPadding: Theme.smallGap
            text: root.editor.storage
            color: root.editor.unsaved ? Theme.gold : Theme.mist
        }

        Button {
            glyph: "pencil"
            glyphOnly: true
            text: qsTr("Rename")
            onClicked: renaming.call()
        }

        Button {
            enabled: root.editor.canUndo
            repeats: true
            glyph: "undo"
            glyphOnly: true
            text: qsTr("Undo")
            tip: qsTr("Undo (Ctrl+Z)")
            onClicked: root.editor.undo()
        }

        Button {
            enabled: root.editor.canRedo
            repeats: true
            glyph: "redo"
            glyphOnly: true
            text: qsTr("Redo")
            tip: qsTr("Redo (Ctrl+Y)")
            onClicked: root.editor.redo()
        }

        MapFileButton {
            library: root.library
        }

        MapFileButton {
            library: root.library
            mapNumber: root.editor.mapNumber
        }
    }

    Summon {
        id: renaming

        Item {
            MapNameDialog {
                visible: true
                name: root.editor.sheet.name
                onNamed: name => settle(root.editor.rename(name))
                onClosed: renaming.dismiss()
            }
        }
    }
}
