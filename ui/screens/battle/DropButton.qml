pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

Button {
    id: root

    required property Rivals rivals

    text: qsTr("Drop player")
    onClicked: asking.call()

    Summon {
        id: asking

        Item {
            DropQuestion {
                visible: true
                name: root.rivals.overdue
                onConfirmed: root.rivals.drop()
                onClosed: asking.dismiss()
            }
        }
    }
}
