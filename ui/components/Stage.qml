import QtQuick
import Spellpost.Ui

// Fills the window, and enlarges its children in a window bigger than 1280×800. Screens thus lay
// out for 1024×640 up to about that size, and look the same at 4K.
Item {
    id: root

    width: Window.width / scale
    height: Window.height / scale
    // In steps, because each new value redraws every picture.
    scale: Math.max(1, Math.floor(Math.min(Window.width / 1280, Window.height / 800) * 8) / 8)
    transformOrigin: Item.TopLeft

    Binding {
        target: Theme
        property: "zoom"
        value: root.scale
    }
}
