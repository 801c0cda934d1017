pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Spellpost.Models
import Spellpost.Ui

T.Popup {
    id: root

    required property Composer composer
    required property int seat
    required property bool taken
    readonly property list<string> levels: [qsTr("Easy"), qsTr("Normal"), qsTr("Hard")]

    signal searchWanted

    x: 34 - width * scale
    y: 38
    width: 350
    height: lines.implicitHeight + 2 * padding
    scale: Theme.zoom
    transformOrigin: T.Popup.TopLeft
    margins: Theme.smallGap
    padding: Theme.smallGap
    modal: true
    dim: false
    focus: true

    background: Panel {
        color: Theme.panel
    }

    contentItem: Column {
        id: lines

        spacing: 4
        Accessible.role: Accessible.Dialog
        Accessible.name: qsTr("Who takes seat %1?").arg(root.seat + 1)

        Scroller {
            width: lines.width + Theme.gap
            height: Math.min(6.5, count) * 34
            model: root.composer.candidates
            Accessible.name: qsTr("Friends")

            delegate: PersonRow {
                id: person

                height: 34

                SeatOption {
                    anchors.fill: parent
                    text: person.name
                    hero: person.avatar
                    note: person.online ? qsTr("online") : ""
                    onClicked: {
                        root.composer.seatPlayer(root.seat, person.playerId, person.name);
                        root.close();
                    }
                }
            }
        }

        SeatOption {
            width: lines.width
            glyph: "plus"
            text: qsTr("Add friend")
            onClicked: {
                root.searchWanted();
                root.close();
            }
        }

        SeatOption {
            width: lines.width
            visible: root.taken
            glyph: "minus"
            text: qsTr("Empty this seat")
            onClicked: {
                root.composer.clearSeat(root.seat);
                root.close();
            }
        }

        Row {
            leftPadding: 6
            topPadding: 4
            bottomPadding: 4
            spacing: Theme.smallGap

            Art {
                anchors.verticalCenter: parent.verticalCenter
                name: "marks/computer"
                size: 28
            }

            Repeater {
                model: root.levels

                Button {
                    required property int index
                    required property string modelData

                    width: 90
                    horizontalPadding: 4
                    size: 15
                    text: modelData
                    Accessible.name: qsTr("%1 computer").arg(modelData)
                    onClicked: {
                        root.composer.seatComputer(root.seat, index);
                        root.close();
                    }
                }
            }
        }
    }
}
