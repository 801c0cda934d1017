#!/usr/bin/env bash
# Prints a QML file formatted. Qt 6.4's qmlformat drops a pragma's value, so this puts it back.
set -euo pipefail
/usr/lib/qt6/bin/qmlformat "$1" | sed 's/^pragma ComponentBehavior$/&: Bound/'
