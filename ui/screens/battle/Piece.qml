import QtQuick
import Spellpost.Models
import Spellpost.Ui

// A hero on its seat's wax.
OnSquare {
    id: root

    required property int unit
    required property int seat
    required property string hero
    required property int health
    required property int maxHealth
    required property int healthAfter
    required property var statuses
    required property bool selected
    required property bool ready
    required property bool carrying
    required property real sharpness
    required property Playback playback
    readonly property int pace: Theme.hop * Math.max(1, playback.cue.length)

    function act() {
        const cue = playback.cue;
        if (Theme.reducedMotion) {
            blink.restart();
        } else if (cue.motion === Battle.Hop) {
            hop.restart();
        } else if (cue.motion === Battle.Hit) {
            shake.restart();
        } else if (cue.motion === Battle.Lunge || cue.motion === Battle.Shot) {
            const far = cue.motion === Battle.Lunge ? 26 : 7;
            lunge.across = Math.sign(cue.toColumn - cue.column) * far;
            lunge.down = Math.sign(cue.toRow - cue.row) * far;
            thrust.restart();
        }
    }

    z: y / Theme.square
    opacity: health > 0 ? 1 : 0
    visible: opacity > 0

    Behavior on x  {
        enabled: !Theme.reducedMotion

        NumberAnimation {
            duration: root.playback.cue.motion === Battle.Hop ? root.pace : Theme.hop
        }
    }
    Behavior on y  {
        enabled: !Theme.reducedMotion

        NumberAnimation {
            duration: root.playback.cue.motion === Battle.Hop ? root.pace : Theme.hop
        }
    }
    Behavior on opacity  {
        NumberAnimation {
            duration: 2 * Theme.calm
            easing.type: Easing.InQuad
        }
    }

    Art {
        anchors.centerIn: parent
        size: 104
        name: root.ready || root.selected ? "scenery/glow" : ""
    }
    Rectangle {
        x: 2
        y: 12
        width: 60
        height: 60
        radius: 30
        color: Theme.seatColor(root.seat)
        border.color: root.selected ? "white" : Theme.ink
        border.width: 3

        transform: Scale {
            origin.y: 34
            yScale: 0.46
        }
    }
    Art {
        id: figure

        property real jump: 0

        x: 3 + lunge.across * lunge.extent
        y: (root.selected ? -Theme.lift : 0) - 14 - jump + lunge.down * lunge.extent
        width: 58
        height: 63
        name: "heroes/" + root.hero
        sharpness: root.sharpness
        transformOrigin: Item.Bottom

        Art {
            x: -12
            y: 14
            size: 36
            rotation: -14
            name: root.carrying ? "marks/letter" : ""
            sharpness: root.sharpness
        }
    }
    // Above every tree and wall, so that no health is ever hidden.
    HealthPlate {
        parent: root.parent
        x: root.x
        y: root.y
        z: 60
        opacity: root.opacity
        visible: root.visible
        seat: root.seat
        health: root.health
        maxHealth: root.maxHealth
        healthAfter: root.healthAfter
        statuses: root.statuses
        sharpness: root.sharpness
    }
    QtObject {
        id: lunge

        property real across: 0
        property real down: 0
        property real extent: 0
    }
    Swing {
        id: hop

        target: figure
        name: "jump"
        peak: 12 * root.pace / Theme.hop
        length: root.pace
    }
    Swing {
        id: thrust

        target: lunge
        name: "extent"
        peak: 1
        length: 2 * Theme.hop
    }
    Swing {
        id: shake

        target: figure
        name: "rotation"
        peak: -14
        length: Theme.calm
    }
    NumberAnimation {
        id: blink

        target: figure
        property: "opacity"
        from: 0.4
        to: 1
        duration: Theme.calm
    }
    Connections {
        function onCued() {
            if (root.playback.cue.unit === root.unit)
                root.act();
        }

        target: root.playback
    }
}
