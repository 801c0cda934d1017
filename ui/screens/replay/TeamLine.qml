pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Spellpost.Ui

// One team's line in the graph, with its seal strung along it.
Item {
    id: root

    required property int index
    required property int seat
    required property var counts
    required property int highest
    required property int teams
    readonly property int turns: counts.length - 1
    readonly property var points: Array.from(counts, (count, turn) => pointAt(turn))

    // Between two turns it lies on the line that joins them.
    function pointAt(turn: real): point {
        const before = counts[Math.floor(turn)];
        const count = before + (counts[Math.ceil(turn)] - before) * (turn % 1);
        return Qt.point(width * turn / Math.max(1, turns), height * (1 - count / highest));
    }

    z: 2

    component Thread: ShapePath {
        property alias points: line.path

        fillColor: "transparent"
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathPolyline {
            id: line
        }
    }

    // Below every team's seals.
    Shape {
        parent: root.parent
        anchors.fill: parent
        z: 1
        antialiasing: true

        // The ink keeps a pale colour visible on paper.
        Thread {
            points: root.points
            strokeColor: Theme.ink
            strokeWidth: 4.5
        }
        Thread {
            points: root.points
            strokeColor: Theme.seatColor(root.seat)
            strokeWidth: 2.5
        }
    }
    Repeater {
        id: seals

        model: root.teams > 4 ? 2 : 3

        Seal {
            required property int index
            // Each team has its own places, so that no seal hides another.
            readonly property real share: (index + (root.index + 1) / root.teams) / seals.count
            readonly property point place: root.pointAt(root.turns * Math.min(1, share))

            x: place.x - width / 2
            y: place.y - height / 2
            seat: root.seat
            size: 20
        }
    }
}
