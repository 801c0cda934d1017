import QtQuick
import Spellpost.Ui

// Makes its one child, a dialog, only while that is wanted, so a screen opens without its cost.
// The child should be `visible`, and call dismiss() when it has closed.
When {
    function call() {
        condition = true;
    }

    function dismiss() {
        condition = false;
    }

    condition: false
}
