import QtQuick

// Takes a property from 0 out to `peak` and back.
SequentialAnimation {
    id: root

    required property QtObject target
    required property string name
    required property real peak
    required property int length

    NumberAnimation {
        target: root.target
        property: root.name
        from: 0
        to: root.peak
        duration: root.length / 2
        easing.type: Easing.OutQuad
    }
    NumberAnimation {
        target: root.target
        property: root.name
        to: 0
        duration: root.length / 2
        easing.type: Easing.InQuad
    }
}
