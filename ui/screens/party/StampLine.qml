pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// Heroes pegged to a string.
Item {
    id: root

    required property GadgetList heroes
    required property real largest
    property real indent: 20
    readonly property real step: (width - indent - Theme.wideGap) / Math.max(1, heroes.count)
    readonly property real size: Math.floor(Math.min(largest, step - Theme.gap))

    signal pointed(string hero)
    signal chosen(string hero)

    height: 30 + largest * 1.25

    Art {
        width: root.width
        height: 24
        name: "stamps/string"
        fillMode: Image.Stretch
    }

    Row {
        anchors.left: parent.left
        anchors.leftMargin: root.indent + spacing / 2
        y: 26
        spacing: root.step - root.size

        Repeater {
            model: root.heroes

            PeggedHero {
                required property int index

                width: root.size
                rotation: [2, -1.5, 1, -2, 1.5][index % 5]
                onPointed: root.pointed(hero)
                onClicked: root.chosen(hero)
            }
        }
    }
}
