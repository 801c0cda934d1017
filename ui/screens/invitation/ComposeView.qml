pragma ComponentBehavior: Bound
import QtQuick
import Spellpost.Models
import Spellpost.Ui

InvitationLayout {
    id: root

    required property string after
    required property string guestId
    required property string guestName
    // The seat whose menu or search is open.
    property int editing: 0

    setup: composer.setup
    title: composer.rematch ? qsTr("Rematch") : qsTr("New game")
    subtitle: qsTr("Fill the seats, choose a field, post the letter.")
    heading: qsTr("Who is invited?")
    remark: composer.remark
    troubled: !composer.ready

    letterCorner: [
        Button {
            enabled: composer.setup.taken > 2
            look: Button.Paper
            size: 13
            horizontalPadding: 10
            text: qsTr("Two teams")
            onClicked: composer.split(2)
        },
        Button {
            enabled: composer.setup.taken > 1
            look: Button.Paper
            size: 13
            horizontalPadding: 10
            text: qsTr("Free-for-all")
            onClicked: composer.split(composer.setup.taken)
        }
    ]

    seatDelegate: SeatLine {
        id: line

        width: root.seatWidth
        height: root.seatHeight
        pennants: composer.setup.pennants
        editable: true
        enabled: !composer.sending
        onCardWanted: actions.showCard(playerId, name)
        onTeamChosen: team => composer.setTeam(seat, team)

        Button {
            visible: line.seat > 0
            look: Button.Paper
            size: 13
            glyph: "down"
            glyphOnly: true
            text: qsTr("Choose for seat %1").arg(line.seat + 1)
            onClicked: menu.call()

            Summon {
                id: menu

                Item {
                    SeatMenu {
                        visible: true
                        composer: composer
                        seat: line.seat
                        taken: line.name !== ""
                        onClosed: menu.dismiss()
                        onSearchWanted: {
                            root.editing = line.seat;
                            searching.call();
                        }
                    }
                }
            }
        }
    }

    settings: [
        MapPicker {
            width: parent.width
            composer: composer
        },
        Setting {
            name: qsTr("Objective")

            Choice {
                anchors.fill: parent
                options: composer.setup.objectives
                current: composer.setup.objective
                Accessible.name: qsTr("Objective")
                onChosen: index => composer.chooseObjective(index)
            }
        },
        Setting {
            name: qsTr("Turn clock")

            Choice {
                anchors.fill: parent
                options: composer.turnTimes
                current: options.indexOf(composer.setup.turnTime)
                Accessible.name: qsTr("Time for a turn")
                onChosen: index => composer.chooseTurnTime(index)
            }
        },
        Setting {
            name: qsTr("Your party")

            PartyGlance {
                anchors.fill: parent
                client: root.client
            }
        }
    ]

    buttons: Button {
        height: parent.height
        enabled: composer.ready
        look: Button.Gold
        size: root.width < 1200 ? 19 : 24
        glyph: "send"
        text: composer.guests > 0 || !composer.ready ? qsTr("Send invitation") : qsTr("Start game")
        onClicked: composer.send()
    }

    Composer {
        id: composer

        client: root.client
        after: root.after
        guestId: root.guestId
        guestName: root.guestName
    }

    Social {
        id: actions

        client: root.client
    }

    Summon {
        id: searching

        Item {
            AddFriendDialog {
                visible: true
                client: root.client
                onPicked: (playerId, name) => composer.befriendAndSeat(root.editing, playerId, name)
                onClosed: searching.dismiss()
            }
        }
    }
}
