pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Spellpost.Models
import Spellpost.Ui

// The game list.
Item {
    id: root

    required property GadgetList games

    signal opened(string gameId)
    signal withdrawn(string gameId)

    component Slide: Transition {
        NumberAnimation {
            property: "y"
            duration: 2 * Theme.calm
            easing.type: Easing.InOutCubic
        }

        // Another transition may have been cut short.
        NumberAnimation {
            property: "opacity"
            to: 1
            duration: Theme.calm
        }
    }

    When {
        condition: root.games.count === 0

        NoGames {
            width: root.width
            y: 96
        }
    }

    ListView {
        id: list

        anchors.fill: parent
        topMargin: 4
        bottomMargin: Theme.gap
        model: root.games
        reuseItems: true
        cacheBuffer: 0
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        move: Slide {
        }
        displaced: Slide {
        }
        T.ScrollBar.vertical: bar
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Games")

        add: Transition {
            NumberAnimation {
                property: "opacity"
                from: 0
                to: 1
                duration: 2 * Theme.calm
            }
        }

        delegate: GameLine {
            required property int index

            width: list.width
            // Otherwise Tab and screen readers would find rows that wait to be reused.
            ListView.onPooled: visible = false
            ListView.onReused: visible = true
            onOpened: root.opened(gameId)
            onWithdrawn: root.withdrawn(gameId)
            onFocused: list.positionViewAtIndex(index, ListView.Contain)
        }

        // Tab can reach only the rows that exist, so there are some beyond each edge.
        displayMarginBeginning: 120
        displayMarginEnd: 120
    }

    ScrollBar {
        id: bar

        anchors.left: list.right
        height: root.height
    }
}
