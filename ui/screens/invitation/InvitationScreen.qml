pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// With a game it shows that invitation, and without one it writes a new one.
ScreenFrame {
    id: root

    property string gameId
    // See Composer.
    property string after
    property string guestId
    property string guestName

    Accessible.name: qsTr("Invitation")

    When {
        condition: root.gameId === ""

        ComposeView {
            width: root.width
            height: root.height
            client: root.client
            after: root.after
            guestId: root.guestId
            guestName: root.guestName
            onBack: root.leave()
        }
    }

    When {
        condition: root.gameId !== ""

        AnswerView {
            width: root.width
            height: root.height
            client: root.client
            gameId: root.gameId
            onBack: root.leave()
        }
    }
}
