import QtQuick
import QtQuick.Templates as T
import Spellpost.Ui

// Attach it with `T.ScrollBar.vertical: ScrollBar {}`, where T is QtQuick.Templates.
T.ScrollBar {
    id: root

    property color color: Theme.mist

    implicitWidth: 12
    implicitHeight: 12
    padding: 3
    minimumSize: 0.08
    hoverEnabled: true
    visible: size < 1
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: 3
        color: root.color
        opacity: root.pressed || root.hovered ? 0.9 : 0.45
    }
}
