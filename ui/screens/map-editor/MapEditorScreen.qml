pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// With a map's number it edits that map, and without one it lists the player's maps.
ScreenFrame {
    id: root

    property int mapNumber: 0

    Accessible.name: qsTr("Map editor")

    MapLibrary {
        id: maps

        client: root.client
    }

    When {
        condition: root.mapNumber === 0

        MapShelf {
            width: root.width
            height: root.height
            library: maps
            onBack: root.leave()
        }
    }

    When {
        condition: root.mapNumber !== 0

        DrawingDesk {
            width: root.width
            height: root.height
            library: maps
            mapNumber: root.mapNumber
            onBack: root.leave()
        }
    }
}
