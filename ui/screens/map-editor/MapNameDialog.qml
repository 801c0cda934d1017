import QtQuick
import Spellpost.Ui

// The owner answers `named` with settle().
Dialog {
    id: root

    required property string name

    signal named(string name)

    function settle(problem: string) {
        field.problem = problem;
        if (!problem)
            close();
    }

    title: qsTr("Name this map")
    buttons: [
        Button {
            look: Button.Paper
            text: qsTr("Cancel")
            onClicked: root.close()
        },
        Button {
            text: qsTr("Save")
            onClicked: root.named(field.text)
        }
    ]
    onAboutToShow: field.edit()

    Field {
        id: field

        width: root.availableWidth
        caption: qsTr("Map name")
        text: root.name
        onAccepted: root.named(text)
    }
}
