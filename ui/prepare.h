#pragma once

class QQmlEngine;

namespace ui {

// Gives an engine what the Spellpost.Ui module needs: its import path and its pictures.
void prepare(QQmlEngine& engine);

} // namespace ui
