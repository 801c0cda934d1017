import QtQuick
import Spellpost.Ui

// A square that the storm covers, or will cover in the next round.
Image {
    id: root

    required property int column
    required property int row
    required property bool coming
    required property real sharpness

    x: column * Theme.square
    y: row * Theme.square
    width: Theme.square
    height: Theme.square
    source: Theme.art(coming ? "tiles/storm-coming" : "tiles/storm")
    sourceSize.width: Math.ceil(Theme.square * Theme.zoom * sharpness)
    onComingChanged: gathering.restart()

    NumberAnimation on opacity  {
        id: gathering

        from: 0
        to: 1
        duration: 2 * Theme.calm
    }
}
