pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Spellpost.Models
import Spellpost.Ui

// The letter about what is pointed at, the log, and the buttons that move the game on.
Item {
    id: root

    required property BattleModel battle
    required property bool compact
    readonly property int phase: battle.standing.phase
    readonly property bool waiting: phase === Battle.Unsent || phase === Battle.Waiting
    readonly property bool showsCard: battle.playback.card.card !== ""

    signal sending

    StandingLetter {
        y: 10
        width: root.width
        visible: (root.waiting || root.phase === Battle.Over) && !note.visible
        battle: root.battle
    }
    NoteLetter {
        id: note

        y: 10
        z: 1
        width: root.width
        visible: root.battle.note.title !== "" && !root.showsCard
        note: root.battle.note
    }
    SpellCard {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 18
        size: root.width - 22
        rotation: 2
        visible: root.showsCard
        scale: root.showsCard ? 1 : 0.6
        card: root.battle.playback.card.card
        name: root.battle.playback.card.name
        hero: root.battle.playback.card.hero
        cost: root.battle.playback.card.cost
        text: root.battle.playback.card.text

        Behavior on scale  {
            NumberAnimation {
                duration: Theme.calm
                easing.type: Easing.OutBack
            }
        }
    }
    Title {
        id: logTitle

        y: Math.max(root.compact ? 266 : 290, note.visible ? note.height + 22 : 0)
        width: root.width
        visible: log.count > 0 && log.height > 16
        text: root.battle.panels.logTitle
        size: 18
    }
    ListView {
        id: log

        anchors.top: logTitle.bottom
        anchors.topMargin: 6
        anchors.bottom: buttons.top
        anchors.bottomMargin: Theme.gap
        width: root.width
        visible: logTitle.visible
        clip: true
        spacing: 6
        boundsBehavior: Flickable.StopAtBounds
        model: root.battle.panels.log
        Accessible.role: Accessible.List
        Accessible.name: logTitle.text
        onCountChanged: positionViewAtEnd()
        onHeightChanged: positionViewAtEnd()

        T.ScrollBar.vertical: ScrollBar {
        }
        delegate: FactLine {
            width: log.width - 8
        }
    }
    Item {
        id: buttons

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: root.compact ? 196 : 232
        height: send.height + undo.height + 14

        Button {
            id: undo

            anchors.right: parent.right
            text: qsTr("Undo")
            tip: qsTr("Take back the last action (Ctrl+Z)")
            glyph: "undo"
            visible: root.phase === Battle.Planning
            enabled: root.battle.controls.canUndo
            onClicked: root.battle.controls.undo()
        }
        // Not where Send turn is, lest a second click on it send an empty turn.
        Button {
            anchors.right: parent.right
            look: Button.Paper
            text: qsTr("Skip")
            glyph: "skip"
            visible: root.phase === Battle.Watching
            onClicked: root.battle.playback.skip()
        }
        Button {
            id: send

            anchors.bottom: parent.bottom
            width: parent.width
            look: Button.Gold
            text: qsTr("Send turn")
            glyph: "send"
            size: root.compact ? 23 : Theme.actionSize
            horizontalPadding: Theme.gap
            visible: root.phase === Battle.Planning || root.phase === Battle.Watching
            enabled: root.phase === Battle.Planning
            onClicked: root.sending()
        }
        Button {
            anchors.fill: send
            look: root.battle.standing.hasNextGame ? Button.Gold : Button.Night
            text: root.battle.standing.hasNextGame ? qsTr("Next game") : qsTr("Back to games")
            size: root.compact ? 20 : 23
            horizontalPadding: Theme.gap
            visible: !send.visible
            enabled: root.battle.playback.cue.motion !== Battle.Post
            onClicked: root.battle.moveOn()
        }
    }
}
