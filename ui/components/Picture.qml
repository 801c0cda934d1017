import QtQuick
import Spellpost.Ui

// A picture painted by ui/pictures at this item's size. Equal pictures are painted only once.
SettledImage {
    id: root

    required property string painter
    property var options: ({})
    property real sharpness: 1
    property alias mirror: image.mirror
    readonly property real density: Theme.zoom * Screen.devicePixelRatio

    function address(): string {
        const all = Object.assign({
                "width": Math.round(width),
                "height": Math.round(height),
                "ratio": density * sharpness
            }, options);
        const pairs = Object.keys(all).map(key => key + "=" + encodeURIComponent(all[key]));
        return "image://" + painter + "/" + pairs.join("&");
    }

    wanted: width >= 1 && height >= 1 ? address() : ""

    Image {
        id: image

        anchors.fill: parent
        source: root.source
        antialiasing: root.antialiasing
    }
}
