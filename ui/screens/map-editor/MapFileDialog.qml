import QtQuick
import QtQuick.Dialogs
import Spellpost.Ui

Item {
    id: root

    required property MapFileButton owner

    Component.onCompleted: {
        // Until it has a name, Qt 6.4's own dialog keeps its button disabled.
        if (owner.exporting)
            dialog.selectedFile = dialog.currentFolder + "/island.map";
        dialog.open();
    }

    FileDialog {
        id: dialog

        title: root.owner.exporting ? qsTr("Export the map") : qsTr("Import a map")
        currentFolder: root.owner.library.usualFolder()
        acceptLabel: root.owner.text
        fileMode: root.owner.exporting ? FileDialog.SaveFile : FileDialog.OpenFile
        // Not every desktop's dialog would ask, so the owner does.
        // Qt 6.4 leaves these options out of its type descriptions.
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        defaultSuffix: root.owner.exporting ? "map" : ""
        nameFilters: [qsTr("Maps (*.map)"), qsTr("All files (*)")]
        onAccepted: root.owner.take(selectedFile)
    }
}
