import QtQuick
import Spellpost.Ui

// Asks before something that cannot be taken back. The safe answer has the focus.
Dialog {
    id: root

    required property string yes
    required property string no

    signal confirmed

    onOpened: safe.forceActiveFocus(Qt.TabFocusReason)

    buttons: [
        Button {
            id: safe

            look: Button.Paper
            text: root.no
            onClicked: root.close()
        },
        Button {
            text: root.yes
            onClicked: {
                root.confirmed();
                root.close();
            }
        }
    ]
}
