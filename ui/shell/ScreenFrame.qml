import QtQuick
import Spellpost.Models

// The root of every screen. Escape and the header's Back button both end in `leaving`.
FocusScope {
    id: root

    required property Client client

    signal leaving

    function leave() {
        leaving();
        client.navigator.back();
    }

    focus: true
    Accessible.role: Accessible.Pane
    Keys.onEscapePressed: leave()
}
