import QtQuick
import Spellpost.Models
import Spellpost.Ui

// A ring that spreads over a square, and a bubble that floats up from it.
OnSquare {
    id: root

    property real progress

    function play(playback: Playback) {
        const cue = playback.cue;
        column = cue.column;
        row = cue.row;
        bubble.text = cue.text;
        bubble.art = cue.art;
        bubble.tone = cue.tone;
        rise.restart();
    }

    column: 0
    row: 0
    visible: rise.running

    NumberAnimation on progress  {
        id: rise

        running: false
        from: 0
        to: 1
        duration: 7 * Theme.hop
    }

    Rectangle {
        anchors.fill: parent
        radius: width / 2
        scale: Theme.reducedMotion ? 1 : 0.4 + 2.4 * root.progress
        opacity: Math.max(0, 1 - 2.6 * root.progress)
        color: "#50FFFFFF"
        border.color: [Theme.selection, "#FF6A5C", Theme.live, Theme.gold][bubble.tone]
        border.width: 5
    }
    Bubble {
        id: bubble

        x: (root.width - width) / 2
        y: Theme.reducedMotion ? -30 : 4 - 84 * root.progress
        visible: text !== ""
        opacity: Math.min(1, 4 * (1 - root.progress))
        text: ""
        art: ""
        tone: Battle.Plain
    }
}
