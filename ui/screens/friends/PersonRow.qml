import QtQuick
import Spellpost.Ui

// The roles of a list of players.
ScrollerRow {
    required property string playerId
    required property string name
    required property string avatar
    required property int relation
    required property bool online
    required property int headed
}
