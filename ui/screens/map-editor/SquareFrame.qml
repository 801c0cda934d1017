import QtQuick

// An outline around one square of a DraftIsland.
Rectangle {
    required property int column
    required property int row
    required property int side

    x: column * side
    y: row * side
    width: side
    height: side
    radius: side / 9
    color: "#30FFFFFF"
    border.color: "white"
    border.width: 2
}
