import QtQuick
import Spellpost.Ui

Pressable {
    id: root

    required property string hero
    required property string name
    required property bool chosen

    signal pointed

    height: width * 1.25
    transformOrigin: Item.Top
    text: name
    Accessible.role: Accessible.CheckBox
    Accessible.checked: chosen
    onClicked: pointed()
    onHoveredChanged: {
        if (hovered)
            pointed();
    }
    onVisualFocusChanged: {
        if (visualFocus)
            pointed();
    }

    HeroStamp {
        y: root.hovered ? -Theme.lift : 0
        hero: root.hero
        caption: root.name
        size: root.width
        Accessible.ignored: true

        Behavior on y  {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: -6
            visible: root.chosen
            radius: 10
            color: "transparent"
            border.color: Theme.selection
            border.width: 3
            antialiasing: true
        }

        Art {
            x: root.width - 20
            y: -10
            name: "marks/accepted"
            size: 32
            visible: root.chosen
        }
    }

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -19
        width: 12
        height: 30
        name: "stamps/peg"
    }
}
