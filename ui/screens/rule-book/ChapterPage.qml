pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

Paper {
    id: root

    required property RuleBook book
    required property bool compact

    folded: true

    Column {
        id: lines

        x: root.compact ? Theme.margin : 36
        y: root.compact ? 12 : 22
        width: root.width - 2 * x

        Title {
            width: lines.width
            height: size * 1.25
            text: root.book.chapter.title
            color: Theme.ink
            size: root.compact ? Theme.actionSize : Theme.screenSize
            Accessible.role: Accessible.Heading
        }
        Title {
            width: lines.width
            bottomPadding: root.compact ? Theme.smallGap : Theme.gap
            text: root.book.chapter.summary
            color: Theme.faded
            size: root.compact ? 16 : 19
            wrapMode: Text.Wrap
            font.italic: true
            font.weight: Font.Medium
        }
        Illustration {
            width: lines.width
            height: (root.compact ? 160 : 236) + (grid.lineCount < 3 ? 60 : 0)
            visible: root.book.chapter.lane !== ""
            book: root.book
        }
        Grid {
            id: grid

            readonly property int lineCount: Math.ceil(root.book.rules.count / columns)
            readonly property real room: root.height - lines.y - y - topPadding - Theme.gap

            topPadding: root.compact ? Theme.gap : 20
            columns: 2
            columnSpacing: Theme.margin

            Repeater {
                model: root.book.rules

                RuleLine {
                    width: (lines.width - grid.columnSpacing) / 2
                    height: Math.min(120, grid.room / grid.lineCount)
                    compact: root.compact
                }
            }
        }
    }
}
