pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Ui

// The party so far, and the button that posts it.
Paper {
    id: root

    required property list<string> members
    required property bool complete
    required property string action

    signal confirmed

    color: Theme.waiting
    airmail: true

    Column {
        id: words

        anchors.left: parent.left
        anchors.right: stamps.left
        anchors.margins: 28
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        Title {
            width: words.width
            text: root.complete ? qsTr("Sealed and ready") : qsTr("Choose two guardians")
            color: root.complete ? Theme.ink : Theme.urgent
            size: 26
            fontSizeMode: Text.HorizontalFit
        }

        Button {
            width: words.width
            focus: true
            enabled: root.complete
            look: Button.Gold
            size: Math.min(26, words.width / 10)
            horizontalPadding: Theme.gap
            glyph: "send"
            text: root.action
            onClicked: root.confirmed()
        }
    }

    Row {
        id: stamps

        readonly property real size: Math.floor((root.height - 62) / 1.25)

        anchors.right: parent.right
        anchors.rightMargin: 28
        y: 20
        spacing: Theme.gap

        Repeater {
            model: 3

            Column {
                id: slot

                required property int index
                readonly property string hero: root.members[index] ?? ""

                spacing: 5

                HeroStamp {
                    hero: slot.hero
                    size: stamps.size
                    opacity: slot.hero ? 1 : 0.25
                    rotation: 2 * (slot.index - 1)
                    Accessible.ignored: true
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: slot.index === 0 ? qsTr("Mage") : qsTr("Guardian")
                    color: Theme.faded
                    size: 13
                    font.weight: Font.DemiBold
                }
            }
        }
    }
}
