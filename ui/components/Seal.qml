import QtQuick
import Spellpost.Ui

// A seat's wax seal. Its shape tells seats apart without colour.
Art {
    id: root

    required property int seat
    // A drawing from resources/art/marks for the corner, such as "accepted".
    property string mark

    name: "seals/" + Theme.sealName(seat)
    size: 38

    Art {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: -root.width * 0.12
        name: root.mark ? "marks/" + root.mark : ""
        size: Math.round(root.width * 0.58)
    }
}
