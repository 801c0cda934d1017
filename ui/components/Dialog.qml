import QtQuick
import QtQuick.Templates as T
import Spellpost.Ui

// A modal letter. Children go under the text, and `buttons` along the bottom.
T.Popup {
    id: root

    property string title
    property string text
    default property alias content: body.data
    property alias buttons: buttonRow.data

    parent: T.Overlay.overlay
    x: parent ? Math.round((parent.width - width) / 2) : 0
    y: parent ? Math.round((parent.height - height) / 2) : 0
    implicitWidth: Math.max(480, buttonRow.implicitWidth + 2 * padding)
    implicitHeight: letter.implicitHeight + 2 * padding
    scale: Theme.zoom
    padding: 32
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: Qt.alpha(Theme.night, 0.72)
    }
    enter: Transition {
        NumberAnimation {
            property: "opacity"
            from: 0.3
            to: 1
            duration: Theme.quick
        }
    }
    background: Paper {
        airmail: true
    }
    contentItem: Column {
        id: letter

        spacing: Theme.wideGap
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        Title {
            width: letter.width
            text: root.title
            color: Theme.ink
            size: Theme.actionSize
            wrapMode: Text.Wrap
        }
        Label {
            width: letter.width
            visible: root.text !== ""
            text: root.text
            color: Theme.faded
            size: 15
            lineHeight: 1.2
            wrapMode: Text.Wrap
        }
        Column {
            id: body

            width: letter.width
            spacing: Theme.gap
        }
        Row {
            id: buttonRow

            anchors.right: parent.right
            topPadding: Theme.smallGap
            spacing: Theme.gap
        }
    }
}
