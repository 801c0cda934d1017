pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

ScreenFrame {
    id: root

    readonly property bool compact: height < 720 || width < 1200
    readonly property bool atHeroes: pages.place === pages.chapters.count

    Accessible.name: header.title
    Keys.onUpPressed: pages.turnTo(pages.place - 1)
    Keys.onDownPressed: pages.turnTo(pages.place + 1)

    RuleBook {
        id: pages
    }
    ScreenHeader {
        id: header

        x: Theme.margin
        y: 18
        width: root.width - 2 * x
        title: qsTr("How to play")
        onBack: root.leave()
    }
    Button {
        anchors.right: page.right
        anchors.verticalCenter: header.verticalCenter
        look: Button.Gold
        size: 20
        glyph: "play"
        text: qsTr("Play the tutorial")
        onClicked: root.client.navigator.jump("tutorial")
    }
    Panel {
        id: contents

        anchors.left: header.left
        anchors.top: page.top
        anchors.bottom: page.bottom
        width: root.compact ? 212 : 250

        Column {
            id: tabs

            readonly property real pitch: Math.min(64, height / (pages.chapters.count + 1))

            anchors.fill: parent
            anchors.margins: 10

            Repeater {
                model: pages.chapters

                ChapterTab {
                    required property int index
                    required property var model

                    width: tabs.width
                    height: tabs.pitch
                    art: model.art
                    text: model.title
                    current: pages.place === index
                    onClicked: pages.turnTo(index)
                }
            }
            ChapterTab {
                width: tabs.width
                height: tabs.pitch
                art: "heroes/emberwright"
                text: qsTr("Heroes")
                current: root.atHeroes
                onClicked: pages.turnTo(pages.chapters.count)
            }
        }
    }
    Item {
        id: page

        anchors.left: contents.right
        anchors.right: header.right
        anchors.leftMargin: root.compact ? Theme.wideGap : Theme.margin
        y: 86
        height: root.height - y - 28

        ChapterPage {
            anchors.fill: parent
            visible: !root.atHeroes
            book: pages
            compact: root.compact
        }
        When {
            condition: root.atHeroes

            HeroAlbum {
                width: page.width
                height: page.height
                book: pages
            }
        }
    }
}
