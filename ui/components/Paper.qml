import QtQuick
import Spellpost.Ui

// A sheet with torn edges and a hard shadow.
Item {
    id: root

    property color color: Theme.paper
    property bool folded: false
    // Means "to be answered or sent".
    property bool airmail: false
    // Picks the tear. Use few values in a list, since each is a picture of its own.
    property int seed: 0

    Picture {
        width: root.width
        height: root.height >= 1 ? root.height + 4 : 0
        painter: "paper"
        options: ({
                "color": root.color,
                "folded": root.folded,
                "airmail": root.airmail,
                "seed": root.seed
            })
    }
}
