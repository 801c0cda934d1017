import QtQuick
import Spellpost.Ui

Field {
    caption: qsTr("Post service")
    placeholderText: qsTr("On this computer")
    hint: qsTr("Paste a service's address, or leave it empty to play on this computer.")
}
