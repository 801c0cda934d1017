import QtQuick
import Spellpost.Ui

// A line drawing from resources/art/glyphs, in any colour.
Item {
    id: root

    property string name
    property color color: Theme.moon
    property real size: 20

    implicitWidth: size
    implicitHeight: size

    Picture {
        width: root.name ? root.width : 0
        height: root.height
        mirror: root.LayoutMirroring.enabled && (root.name === "back" || root.name === "next")
        painter: "glyph"
        options: ({
                "name": root.name || "back",
                "color": root.color
            })
    }
}
