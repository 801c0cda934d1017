import QtQuick
import QtQuick.Templates as T
import Spellpost.Ui

// A list that Tab walks through. Its rows are ScrollerRows.
ListView {
    id: root

    clip: true
    reuseItems: true
    currentIndex: -1
    cacheBuffer: 0
    // Tab can reach only the rows that exist, so there are some beyond each edge.
    displayMarginBeginning: activeFocus ? 120 : 0
    displayMarginEnd: displayMarginBeginning
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List

    T.ScrollBar.vertical: ScrollBar {
    }
}
