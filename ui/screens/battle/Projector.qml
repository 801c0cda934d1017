import QtQuick
import Spellpost.Models
import Spellpost.Ui

// Gives each frame of a playback its time, and shows what a frame announces.
Banner {
    id: root

    required property Playback playback
    property bool paused: false

    function act() {
        const cue = playback.cue;
        frame.interval = cue.motion === Battle.Post ? Theme.flourish : cue.length * Theme.hop;
        frame.stop();
        if (playback.playing && !paused)
            frame.start();
        if (cue.motion === Battle.Announce) {
            text = cue.text;
            art = cue.art;
        }
    }

    shown: playback.cue.motion === Battle.Announce
    Component.onCompleted: act()
    onPausedChanged: act()

    Timer {
        id: frame

        onTriggered: root.playback.advance()
    }
    Connections {
        function onCued() {
            root.act();
        }

        target: root.playback
    }
}
