pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// The preview of an action: arrows, the arc of a shot, and what it would do to whom.
Item {
    id: root

    required property BoardModel board
    required property real sharpness

    // All the dark edges go first, so that an arrow's corners join.
    Repeater {
        model: 2

        Repeater {
            id: coat

            required property int index

            model: root.board.arrows

            Stroke {
                id: step

                required property int index
                required property bool last
                readonly property real thickness: coat.index === 0 ? 13 : 8
                readonly property real from: index > 0 ? 0 : last ? 22 : down < 0 ? 46 : 34

                z: coat.index
                rotation: Math.atan2(down, across) * 180 / Math.PI

                Rectangle {
                    x: step.from - height / 2
                    y: -height / 2
                    width: (step.last ? 26 : Theme.square) - step.from + height
                    height: step.thickness
                    radius: height / 2
                    color: coat.index === 0 ? Theme.ink : "white"
                }
                Art {
                    x: 18
                    y: -17
                    size: 34
                    name: step.last && coat.index === 1 ? "marks/arrowhead" : ""
                    sharpness: root.sharpness
                }
            }
        }
    }
    Repeater {
        model: root.board.arcs

        Stroke {
            id: shot

            readonly property int dots: Math.round(Math.hypot(across, down) / 14)

            Repeater {
                model: Math.max(0, shot.dots - 3)

                Rectangle {
                    required property int index
                    readonly property point place: shot.arc((index + 2) / shot.dots)

                    x: place.x - width / 2
                    y: place.y - width / 2
                    width: 7 + 3 * index / shot.dots
                    height: width
                    radius: width / 2
                    color: Theme.brightPaper
                    border.color: Theme.damage
                    border.width: 1.5
                }
            }
        }
    }
    Repeater {
        model: root.board.badges

        Bubble {
            required property int column
            required property int row

            x: (column + 0.5) * Theme.square - width / 2
            y: Math.max(-20, row * Theme.square - 38)
            z: 2
        }
    }
}
