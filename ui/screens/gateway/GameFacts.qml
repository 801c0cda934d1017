import QtQuick
import Spellpost.Models

// The roles of a row of the game list.
FocusScope {
    required property int group
    required property int headed
    required property string gameId
    required property string title
    required property string detail
    required property list<string> mapRows
    required property list<string> seatMarks
    required property int openSeats
    required property string timeLeft
    required property bool urgent
    required property bool unsent
    required property int offer
    required property int ending
    readonly property bool pressing: group === Listing.Answer || group === Listing.Turn

    signal opened
    signal withdrawn
}
