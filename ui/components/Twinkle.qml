import QtQuick
import Spellpost.Ui

ShaderEffect {
    id: root

    property real seconds: 0
    readonly property size cells: Qt.size(width / 70 / Theme.zoom, height / 70 / Theme.zoom)

    fragmentShader: "qrc:/shaders/twinkle.frag.qsb"

    // Each tick repaints the window, which is dear without a graphics card.
    Timer {
        interval: 125
        repeat: true
        running: root.visible && root.Window.active
        onTriggered: root.seconds = (root.seconds + interval / 1000) % 3600
    }
}
