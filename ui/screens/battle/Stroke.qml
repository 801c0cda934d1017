import QtQuick
import Spellpost.Ui

// A line between the middles of two squares.
Item {
    required property int column
    required property int row
    required property int toColumn
    required property int toRow
    readonly property real across: (toColumn - column) * Theme.square
    readonly property real down: (toRow - row) * Theme.square

    // The point at `share` of an arc thrown along the line, from where the line begins.
    function arc(share: real): point {
        const loft = Math.abs(across) * 0.7 * share * (1 - share);
        return Qt.point(across * share, down * share - loft - 8);
    }

    x: (column + 0.5) * Theme.square
    y: (row + 0.5) * Theme.square
}
