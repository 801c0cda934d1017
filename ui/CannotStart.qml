import QtQuick
import Spellpost.Ui

Window {
    id: root

    required property string problem

    width: 640
    height: 400
    visible: true
    title: qsTr("Spellpost")
    color: Theme.night

    Sky {
        anchors.fill: parent
    }

    Dialog {
        visible: true
        title: qsTr("Spellpost cannot start")
        text: root.problem
        buttons: Button {
            text: qsTr("Close")
            focus: true
            onClicked: root.close()
        }
        onClosed: root.close()
    }
}
