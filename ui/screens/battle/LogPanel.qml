pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Spellpost.Models
import Spellpost.Ui

// The plan so far, or what has just been watched, with the latest line in view.
Panel {
    id: root

    required property PanelModel panels
    required property real room

    height: Math.min(room, list.y + list.contentHeight + 10)
    visible: root.panels.log.count > 0 && room > 60
    radius: 11

    Title {
        x: 10
        y: 6
        width: root.width - 2 * x
        text: root.panels.logTitle
        size: Theme.labelSize
    }
    Flickable {
        id: list

        x: 8
        y: 34
        width: root.width - 10
        height: Math.max(0, root.room - y - 8)
        clip: true
        contentHeight: lines.height
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.List
        Accessible.name: root.panels.logTitle
        onContentHeightChanged: contentY = Math.max(0, contentHeight - height)
        onHeightChanged: contentY = Math.max(0, contentHeight - height)

        T.ScrollBar.vertical: ScrollBar {
        }

        Column {
            id: lines

            spacing: 6

            Repeater {
                model: root.panels.log

                FactLine {
                    width: list.width - 10
                }
            }
        }
    }
}
