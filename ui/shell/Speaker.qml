import QtQuick
import Spellpost.Models

// Qt Multimedia is a large library, so it is loaded off the GUI thread, and only for a first sound.
Loader {
    id: root

    // From 0 to 100.
    required property int volume
    property string last

    signal playing(string name)

    asynchronous: true
    onLoaded: playing(last)

    Connections {
        function onWanted(name: string) {
            root.last = name;
            if (root.status === Loader.Ready)
                root.playing(name);
            else if (root.status === Loader.Null && Sounds.hasServer())
                root.setSource("SoundBank.qml", {
                        "speaker": root
                    });
        }

        target: Sounds
        enabled: root.volume > 0
    }
}
