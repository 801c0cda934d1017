pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// A seal for each seat. Too many for the width are smaller, on two lines.
Grid {
    id: root

    required property GameFacts line
    required property real size
    readonly property int seats: line.seatMarks.length + line.openSeats
    readonly property bool wraps: seats > 4 && seats * 26 > width
    readonly property real fitted: Math.min(wraps ? size * 0.72 : size, width / columns - 2)

    columns: wraps ? 4 : Math.max(1, seats)
    columnSpacing: 2

    Repeater {
        model: root.line.seatMarks.length

        Seal {
            id: seal

            required property int index

            seat: index
            mark: root.line.seatMarks[index] ?? ""
            size: Math.floor(root.fitted)
            Accessible.role: Accessible.Graphic
            Accessible.name: root.line.seatNames[index] ?? ""

            // For the mouse. By keyboard, every seat's card is one step further, in the game.
            MouseArea {
                id: pointer

                anchors.fill: parent
                enabled: Boolean(root.line.seatPlayers[seal.index])
                hoverEnabled: true
                onClicked: root.line.cardWanted(seal.index)
            }

            When {
                condition: pointer.containsMouse

                Item {
                    width: seal.width

                    ToolTip {
                        text: seal.Accessible.name
                        visible: true
                    }
                }
            }
        }
    }

    Repeater {
        model: root.line.openSeats

        Art {
            name: "seals/open"
            size: Math.floor(root.fitted)
        }
    }
}
