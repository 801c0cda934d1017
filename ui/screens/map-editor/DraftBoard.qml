import QtQuick
import Spellpost.Models
import Spellpost.Ui

// Fits the island into its room, and passes on the mouse and the keys.
Item {
    id: root

    required property EditorModel editor
    readonly property MapSheet sheet: editor.sheet
    // The rulers need room above and before, and the cliffs below.
    readonly property real fitDown: (height - 44) / (sheet.rows + 0.7)
    readonly property real fit: Math.min(72, (width - 40) / sheet.columns, fitDown)
    property bool byKeyboard: false

    function visit(column: int, row: int) {
        byKeyboard = true;
        forceActiveFocus();
        editor.pointAt(column, row);
    }

    function step(columns: int, rows: int, event: KeyEvent) {
        if (event.modifiers & Qt.ShiftModifier && !area.pressed)
            editor.press(false);
        visit(editor.column + columns, editor.row + rows);
        if (!area.pressed)
            editor.release();
    }

    function dab(erasing: bool) {
        byKeyboard = true;
        editor.press(erasing);
        editor.release();
    }

    function pointAt(mouse: MouseEvent) {
        byKeyboard = false;
        editor.pointAt(Math.floor(mouse.x / island.side), Math.floor(mouse.y / island.side));
    }

    activeFocusOnTab: true
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Board")
    Accessible.description: editor.pointed
    Keys.onLeftPressed: event => step(-1, 0, event)
    Keys.onRightPressed: event => step(1, 0, event)
    Keys.onUpPressed: event => step(0, -1, event)
    Keys.onDownPressed: event => step(0, 1, event)
    Keys.onSpacePressed: dab(false)
    Keys.onReturnPressed: dab(false)
    Keys.onEnterPressed: dab(false)
    Keys.onDeletePressed: dab(true)
    // Leaving in the middle of a drag keeps what it drew.
    Keys.onEscapePressed: event => {
        editor.release();
        event.accepted = false;
    }
    onActiveFocusChanged: byKeyboard = activeFocus

    DraftIsland {
        id: island

        x: Math.round((root.width - width + 16) / 2)
        y: Math.round(22 + (root.height - 44 - height - 0.7 * side) / 2)
        side: Math.max(8, Math.floor(root.fit))
        editor: root.editor
        pointing: area.containsMouse || keyboardFocus
        keyboardFocus: root.activeFocus && root.byKeyboard

        MouseArea {
            id: area

            anchors.fill: parent
            hoverEnabled: true
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Squares")
            onPositionChanged: mouse => root.pointAt(mouse)
            onPressed: mouse => {
                root.forceActiveFocus();
                root.pointAt(mouse);
                root.editor.press(mouse.button === Qt.RightButton);
            }
            onReleased: root.editor.release()
            onCanceled: root.editor.release()
        }
    }

    Label {
        readonly property string byMouse: qsTr("%1 · Right-click erases")
        readonly property string byKeys: qsTr("%1 · Space paints, Delete erases")
        readonly property string hint: island.keyboardFocus ? byKeys : byMouse

        anchors.bottom: parent.bottom
        width: root.width
        visible: island.pointing || root.editor.warning !== ""
        horizontalAlignment: Text.AlignHCenter
        text: root.editor.warning || hint.arg(root.editor.pointed)
        color: root.editor.warning ? Theme.gold : Theme.moon
        size: 13
    }
}
