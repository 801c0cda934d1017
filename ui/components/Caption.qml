import QtQuick
import Spellpost.Ui

// The small capitals that head a field or a column on paper.
Label {
    color: Theme.faded
    size: Theme.smallSize
    font.weight: Font.Bold
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1
}
