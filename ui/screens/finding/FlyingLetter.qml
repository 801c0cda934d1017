import QtQuick
import Spellpost.Ui

// It bobs in slow steps, since a wait may be long and each frame costs power.
Item {
    id: root

    property int beat: 0

    width: height * 1.9

    Timer {
        interval: 100
        repeat: true
        running: root.visible && root.Window.active && !Theme.reducedMotion
        onTriggered: root.beat = (root.beat + 1) % 30
    }

    Art {
        anchors.centerIn: parent
        name: "scenery/glow"
        size: root.width
    }

    Art {
        y: 6 * Math.sin(root.beat / 30 * 2 * Math.PI)
        width: root.width
        height: root.height
        name: "scenery/letter-winged"
        rotation: -5
    }
}
