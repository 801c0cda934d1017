import QtQuick
import Spellpost.Ui

Question {
    required property string name

    title: qsTr("Drop %1?").arg(name)
    text: qsTr("Their time is up. They lose, and a computer plays on for any team-mates.")
    yes: qsTr("Drop player")
    no: qsTr("Keep waiting")
}
