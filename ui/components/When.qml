import QtQuick

// Makes its one child only while `condition` holds. Qt 6.4's Loader refuses the components of a
// file that has "pragma ComponentBehavior: Bound".
Repeater {
    required property bool condition

    model: condition ? 1 : 0
}
