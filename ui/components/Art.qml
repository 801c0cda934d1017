import QtQuick
import Spellpost.Ui

// A drawing from resources/art, such as "marks/won", fitted into this item and drawn sharp.
Item {
    id: root

    property string name
    property real size: 32
    // Raise this when an ancestor is scaled up.
    property real sharpness: 1
    property alias fillMode: image.fillMode
    property alias mirror: image.mirror

    implicitWidth: size
    implicitHeight: size

    Image {
        id: image

        readonly property real ratio: Theme.zoom * root.sharpness

        anchors.fill: parent
        source: root.width > 0 && root.height > 0 ? Theme.art(root.name) : ""
        // Qt multiplies this by the device pixel ratio.
        sourceSize.width: Math.ceil(root.width * ratio)
        sourceSize.height: Math.ceil(root.height * ratio)
        fillMode: Image.PreserveAspectFit
    }
}
