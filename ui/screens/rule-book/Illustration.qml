pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// A chapter's scene: one lane of a board, under the night sky.
Rectangle {
    id: root

    required property RuleBook book

    // Waterfalls would run on over the text.
    clip: true
    radius: Theme.panelRadius
    border.color: Theme.ink
    border.width: 2

    gradient: Gradient {
        GradientStop {
            position: 0
            color: Theme.panel
        }
        GradientStop {
            position: 1
            color: Theme.dusk
        }
    }

    Island {
        id: lane

        anchors.centerIn: parent
        anchors.verticalCenterOffset: -6 * scale
        scale: Math.min(root.height / 180, (root.width - 48) / Math.max(1, width))
        sharpness: scale
        rows: root.book.chapter.lane ? [root.book.chapter.lane] : []

        Repeater {
            model: root.book.exhibits

            Prop {
                id: exhibit

                required property string badge
                required property string mark

                row: 0
                figure: 0
                seat: -1
                grows: false
                sharpness: lane.scale

                Row {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.top
                    anchors.bottomMargin: 12
                    spacing: 2

                    Art {
                        visible: exhibit.mark !== ""
                        name: exhibit.mark
                        size: 28
                        sharpness: lane.scale
                    }
                    Label {
                        text: exhibit.badge
                        color: Theme.gold
                        size: Theme.headingSize
                        font.weight: Font.ExtraBold
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
