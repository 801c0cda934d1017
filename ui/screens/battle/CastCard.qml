import QtQuick
import Spellpost.Models
import Spellpost.Ui

// The card whose effects are being acted out.
SpellCard {
    id: root

    required property Playback playback

    rotation: 2
    visible: card !== ""
    scale: card !== "" ? 1 : 0.6
    card: playback.card.card
    name: playback.card.name
    hero: playback.card.hero
    cost: playback.card.cost
    text: playback.card.text

    Behavior on scale  {
        NumberAnimation {
            duration: Theme.travel(Theme.calm)
            easing.type: Easing.OutBack
        }
    }
}
