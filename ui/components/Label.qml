import QtQuick
import Spellpost.Ui

// All text goes through here, because Text would read a player's name as markup.
Text {
    property real size: Theme.bodySize

    textFormat: Text.PlainText
    color: Theme.moon
    elide: Text.ElideRight
    horizontalAlignment: Text.AlignLeft
    font.family: Theme.bodyFont
    font.pixelSize: Math.round(size)
    font.weight: Font.Medium
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
