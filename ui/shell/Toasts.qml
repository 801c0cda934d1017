pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

Column {
    id: root

    required property Client client

    width: 640
    spacing: Theme.smallGap

    add: Transition {
        NumberAnimation {
            property: Theme.reducedMotion ? "opacity" : "scale"
            from: Theme.reducedMotion ? 0 : 0.85
            to: 1
            duration: Theme.calm
            easing.type: Easing.OutBack
        }
    }

    Repeater {
        model: root.client.notices.shown

        Toast {
            required property string key

            x: (root.width - width) / 2
            onDismissed: root.client.notices.dismiss(key)
            onOpened: root.client.openGame(gameId)
        }
    }
}
