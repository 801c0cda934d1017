import QtQuick
import Spellpost.Models
import Spellpost.Ui

ScreenFrame {
    id: root

    Accessible.name: header.title

    Settings {
        id: settings

        client: root.client
    }
    ScreenHeader {
        id: header

        x: Theme.margin
        y: 18
        width: root.width - 2 * x
        title: qsTr("Settings")
        subtitle: qsTr("Kept for this profile on this computer.")
        onBack: root.leave()
    }
    Paper {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 24
        width: 800
        height: lines.height + 40
        folded: true

        Column {
            id: lines

            x: 40
            y: 24
            width: parent.width - 2 * x

            PaceSample {
                width: lines.width
                height: 170
            }
            SettingLine {
                width: lines.width
                art: "icons/sound"
                title: qsTr("Volume")
                text: qsTr("Steps, spells and the arrival of your turn.")

                VolumeSlider {
                    anchors.fill: parent
                    focus: true
                    value: settings.volume
                    onMoved: {
                        settings.volume = value;
                        Sounds.play("score");
                    }
                }
            }
            SettingLine {
                width: lines.width
                art: "marks/clock"
                title: qsTr("Animation speed")
                text: qsTr("How fast turns are acted out.")

                Choice {
                    anchors.fill: parent
                    options: [qsTr("Slow"), qsTr("Normal"), qsTr("Fast"), qsTr("Fastest")]
                    current: settings.speed
                    Accessible.name: qsTr("Animation speed")
                    onChosen: index => settings.speed = index
                }
            }
            SettingLine {
                width: lines.width
                art: "marks/leap"
                title: qsTr("Motion")
                text: qsTr("When it is reduced, things fade instead of moving.")

                Choice {
                    anchors.fill: parent
                    options: [qsTr("Full"), qsTr("Reduced")]
                    current: settings.reducedMotion ? 1 : 0
                    Accessible.name: qsTr("Motion")
                    onChosen: index => settings.reducedMotion = index === 1
                }
            }
        }
    }
}
