pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// Every hero's stamp, beside the page of the chosen one.
Item {
    id: root

    required property RuleBook book

    HeroSheet {
        id: facts

        hero: root.book.hero
    }
    Grid {
        id: stamps

        readonly property real room: root.width - page.width - Theme.wideGap
        readonly property int lineCount: Math.ceil(root.book.heroes.count / columns)
        readonly property real widest: (room + spacing) / columns - spacing
        readonly property real tallest: (root.height + spacing) / lineCount - spacing

        anchors.left: parent.left
        columns: room > 400 ? 4 : 3
        spacing: 10

        Repeater {
            model: root.book.heroes

            PeggedHero {
                width: Math.floor(Math.min(stamps.widest, stamps.tallest / 1.25))
                pegged: false
                onClicked: root.book.showHero(hero)
            }
        }
    }
    HeroPage {
        id: page

        anchors.right: parent.right
        width: root.width < 900 ? 450 : 500
        height: root.height
        sheet: facts
    }
}
