pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// A seal for each seat. More than four are smaller, on two lines.
Grid {
    id: root

    required property list<string> marks
    required property int open
    required property real size
    readonly property int seats: marks.length + open
    readonly property real fitted: Math.min(seats > 4 ? size * 0.72 : size, width / columns - 2)

    columns: Math.min(4, Math.max(1, seats))
    columnSpacing: 2

    Repeater {
        model: root.marks.length

        Seal {
            required property int index

            seat: index
            mark: root.marks[index] ?? ""
            size: Math.floor(root.fitted)
        }
    }

    Repeater {
        model: root.open

        Art {
            name: "seals/open"
            size: Math.floor(root.fitted)
        }
    }
}
