import QtQuick
import Spellpost.Ui

Row {
    id: root

    required property int page
    required property int pages

    signal turned(int page)

    spacing: 6

    component Step: Button {
        look: Button.Paper
        size: 14
        glyphOnly: true
        repeats: true
    }

    Step {
        enabled: root.page > 0
        glyph: "rewind"
        text: qsTr("First page")
        onClicked: root.turned(0)
    }

    Step {
        enabled: root.page > 0
        glyph: "back"
        text: qsTr("Previous page")
        onClicked: root.turned(root.page - 1)
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        width: 170
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Page %L1 of %L2").arg(root.page + 1).arg(root.pages)
        color: Theme.ink
        font.weight: Font.DemiBold
    }

    Step {
        enabled: root.page < root.pages - 1
        glyph: "next"
        text: qsTr("Next page")
        onClicked: root.turned(root.page + 1)
    }

    Step {
        enabled: root.page < root.pages - 1
        glyph: "forward"
        text: qsTr("Last page")
        onClicked: root.turned(root.pages - 1)
    }
}
