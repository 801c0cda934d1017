import QtQuick
import QtQuick.Templates as T
import Spellpost.Ui

T.Slider {
    id: root

    to: 100
    stepSize: 10
    snapMode: T.Slider.SnapAlways
    rightPadding: mirrored ? 0 : 60
    leftPadding: mirrored ? 60 : 0
    Accessible.name: qsTr("Volume")

    background: Rectangle {
        x: root.leftPadding + 8
        y: (root.height - height) / 2
        width: root.availableWidth - 16
        height: 10
        radius: 5
        color: Theme.night

        Rectangle {
            anchors.left: parent.left
            width: root.position * parent.width
            height: 10
            radius: 5
            color: Theme.deepGold
            border.color: Theme.night
            border.width: 2
        }
    }
    handle: Seal {
        x: root.leftPadding + root.visualPosition * (root.availableWidth - width)
        y: (root.height - height) / 2
        seat: 0

        FocusRing {
            visible: root.visualFocus
            radius: width / 2
        }
    }

    Label {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        text: root.value > 0 ? qsTr("%1%").arg(root.value) : qsTr("Off")
        color: Theme.ink
        size: Theme.labelSize
        font.weight: Font.Bold
    }
}
