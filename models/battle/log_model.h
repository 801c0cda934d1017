#pragma once

#include "models/battle/panel_rows.h"
#include "models/shell/row_list.h"

#include <span>

namespace models::battle {

/// The log of a whole game. It runs to thousands of lines, and changes only at its end.
class LogModel : public models::GadgetList {
public:
    explicit LogModel(QObject* parent);

    void show(std::span<const LineRow> earlier, const QList<LineRow>& latest);
    int rowCount(const QModelIndex& parent) const override;

private:
    const void* gadgetAt(int row) const override { return &m_lines[row]; }

    std::vector<LineRow> m_lines;
};

} // namespace models::battle
