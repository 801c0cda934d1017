import QtQuick
import Spellpost.Ui

// Makes its one child, a dialog, only while that is wanted, so a screen opens without its cost.
// The child should be `visible`, and call dismiss() when it has closed. Nothing in it runs after
// that, so a button acts first and closes last.
When {
    function call() {
        condition = true;
    }

    function dismiss() {
        condition = false;
    }

    condition: false
}
