import QtQuick
import Spellpost.Models
import Spellpost.Ui

Dialog {
    id: root

    required property IdentityModel identity

    title: qsTr("Change your name")
    buttons: [
        Button {
            look: Button.Paper
            text: qsTr("Cancel")
            onClicked: root.close()
        },
        Button {
            text: qsTr("Save")
            onClicked: root.identity.rename(name.text)
        }
    ]
    onAboutToShow: name.edit()

    Connections {
        function onRenamed() {
            root.close();
        }

        function onRenameFailed(problem: string) {
            name.problem = problem;
        }

        target: root.identity
    }

    Field {
        id: name

        width: root.availableWidth
        caption: qsTr("Your name")
        text: root.identity.name
        onAccepted: root.identity.rename(text)
    }
}
