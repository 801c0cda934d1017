pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// A seal for each seat. They overlap when there are too many for the width.
Row {
    id: root

    required property list<string> marks
    required property int open
    required property real size
    readonly property int seats: marks.length + open

    spacing: Math.min(3, (width - seats * size) / Math.max(1, seats - 1))

    Repeater {
        model: root.marks.length

        Seal {
            required property int index

            seat: index
            mark: root.marks[index] ?? ""
            size: root.size
        }
    }

    Repeater {
        model: root.open

        Art {
            name: "seals/open"
            size: root.size
        }
    }
}
