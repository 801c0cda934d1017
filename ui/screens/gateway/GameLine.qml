pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// One line of the list, which is a heading or a game's letter.
GameFacts {
    id: root

    height: headed > 0 ? 45 : pressing ? 84 : 60

    When {
        condition: root.headed > 0

        GroupHeading {
            width: root.width
            height: root.height
            title: root.title
            count: root.headed
        }
    }

    When {
        condition: root.headed === 0

        GameLetter {
            width: root.width
            height: root.height - 6
            line: root
        }
    }
}
