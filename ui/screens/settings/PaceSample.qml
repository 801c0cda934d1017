import QtQuick
import Spellpost.Ui

// A courier who crosses a lane at the chosen pace whenever that changes.
Item {
    id: root

    property int square: 0
    property int heading: 1

    function cross() {
        heading = square < lane.columns / 2 ? 1 : -1;
        pace.restart();
    }

    Timer {
        id: pace

        interval: Theme.hop
        repeat: true
        onTriggered: {
            const next = root.square + root.heading;
            if (next < 0 || next >= lane.columns)
                return stop();
            root.square = next;
        }
    }
    Connections {
        function onHopChanged() {
            root.cross();
        }

        function onReducedMotionChanged() {
            root.cross();
        }

        target: Theme
    }
    Island {
        id: lane

        anchors.horizontalCenter: parent.horizontalCenter
        y: 26
        rows: ["..f...*.."]

        Art {
            x: root.square * Theme.square + 3
            y: -8 - 12 * Math.abs(Math.sin(Math.PI * (x - 3) / Theme.square))
            width: 58
            height: 63
            name: "heroes/courier"

            Behavior on x  {
                NumberAnimation {
                    duration: Theme.travel(Theme.hop)
                }
            }
        }
    }
}
