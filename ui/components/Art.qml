import QtQuick
import Spellpost.Ui

// A drawing from resources/art, such as "marks/won", fitted into this item and drawn sharp.
SettledImage {
    id: root

    property string name
    property real size: 32
    // Raise this when an ancestor is scaled up.
    property real sharpness: 1
    property alias fillMode: image.fillMode
    property alias mirror: image.mirror

    implicitWidth: size
    implicitHeight: size
    wanted: Theme.art(name)
    ratio: Theme.zoom * sharpness

    Image {
        id: image

        anchors.fill: parent
        source: root.source
        // Qt multiplies this by the device pixel ratio.
        sourceSize: root.sourceSize
        fillMode: Image.PreserveAspectFit
    }
}
