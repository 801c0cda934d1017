import QtQuick
import Spellpost.Ui

Label {
    size: Theme.headingSize
    font.family: Theme.titleFont
    font.weight: Font.Bold
}
