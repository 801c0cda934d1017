import QtQuick
import Spellpost.Ui

// An item that covers one square of an Island.
Item {
    required property int column
    required property int row

    x: column * Theme.square
    y: row * Theme.square
    width: Theme.square
    height: Theme.square
}
