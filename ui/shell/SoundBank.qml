import QtMultimedia
import QtQuick
import Spellpost.Models
import Spellpost.Ui

// The sounds, ready to play on the default output. Only Speaker may load this.
Item {
    id: root

    required property Speaker speaker

    function play(name: string) {
        const effect = effects.objectAt(Sounds.names.indexOf(name)) as SoundEffect;
        if (!effect)
            return;
        // Squared, since the ear hears ratios.
        effect.volume = Math.pow(speaker.volume / 100, 2);
        effect.play();
    }

    MediaDevices {
        id: devices
    }
    Instantiator {
        id: effects

        model: devices.audioOutputs.length > 0 ? Sounds.names : []

        SoundEffect {
            required property string modelData

            source: "qrc:/sounds/" + modelData + ".wav"
        }
    }
    Connections {
        function onPlaying(name: string) {
            root.play(name);
        }

        target: root.speaker
    }
}
