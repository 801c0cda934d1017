pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// A map as a floating island, 64 units to a square: scale it, and set `sharpness` to match.
// A child with `z: row` stands among the trees and walls; one with a `z` below 0 lies flat.
Item {
    id: root

    // The map's grid of characters, as in resources/maps.
    property list<string> rows
    property real sharpness: 1
    readonly property int columns: rows.length > 0 ? String(rows[0]).length : 0

    width: columns * Theme.square
    height: rows.length * Theme.square
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    // With room for the rim, and for the cliffs and waterfalls below.
    Picture {
        x: -4
        y: -4
        z: -10
        width: root.columns > 0 ? root.width + 8 : 0
        height: root.height + 100
        // A large map, zoomed in at 4K, would otherwise take over 100 MB.
        sharpness: Math.min(root.sharpness, 4096 / Math.max(width, height) / density)
        painter: "island"
        options: ({
                "rows": Array.from(root.rows).join("\n")
            })
    }
    Repeater {
        model: root.rows

        Picture {
            required property int index
            required property string modelData

            y: (index + 1) * Theme.square - height
            z: index - 0.5
            width: root.width
            height: 84
            sharpness: root.sharpness
            painter: "terrain-row"
            options: ({
                    "rows": modelData,
                    "y": index
                })
        }
    }
}
