import QtQuick
import Spellpost.Ui

// A gold arrow that points down at its own position.
Item {
    id: root

    property real dip

    z: 90

    SequentialAnimation on dip  {
        running: root.visible && root.Window.active && !Theme.reducedMotion
        loops: 6

        NumberAnimation {
            to: 8
            duration: 420
            easing.type: Easing.InOutSine
        }
        NumberAnimation {
            to: 0
            duration: 420
            easing.type: Easing.InOutSine
        }
    }

    Art {
        x: -width / 2
        y: root.dip - height - 4
        name: "marks/pointer"
        size: 38
        sharpness: 1.4
    }
}
