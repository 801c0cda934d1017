pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// A structure, something on the ground, or a ghost of either or of a hero.
OnSquare {
    id: root

    required property string art
    required property int figure
    required property int seat
    required property real sharpness
    property bool grows: true
    readonly property bool hero: art.startsWith("heroes/")

    transformOrigin: Item.Bottom

    NumberAnimation on scale  {
        running: root.grows && !Theme.reducedMotion
        from: 0.2
        to: 1
        duration: Theme.calm
        easing.type: Easing.OutBack
    }

    // Not an Art, because tall pictures rise above the square by as much as they like.
    Image {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: root.hero ? 10 : 0
        anchors.horizontalCenter: parent.horizontalCenter
        width: root.hero ? 58 : Theme.square
        height: implicitWidth > 0 ? width * implicitHeight / implicitWidth : 0
        source: Theme.art(root.art)
        sourceSize.width: Math.ceil(width * Theme.zoom * root.sharpness)
    }
    Rectangle {
        x: 42
        y: 42
        width: 19
        height: 17
        visible: root.figure > 0
        radius: 6
        color: root.seat < 0 ? Theme.ink : Theme.damage

        Label {
            anchors.centerIn: parent
            text: root.figure
            size: 13
            font.weight: Font.Bold
            Accessible.ignored: true
        }
    }
    When {
        condition: root.seat >= 0

        Seal {
            x: 2
            y: 42
            seat: Math.max(0, root.seat)
            size: 19
            sharpness: root.sharpness
        }
    }
}
