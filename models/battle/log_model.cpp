#include "models/battle/log_model.h"

namespace models::battle {

LogModel::LogModel(QObject* parent)
    : GadgetList(LineRow::staticMetaObject, parent)
{
}

void LogModel::show(std::span<const LineRow> earlier, const QList<LineRow>& latest)
{
    const int split = static_cast<int>(earlier.size());
    const int wanted = split + static_cast<int>(latest.size());
    const auto line = [&](int row) -> const LineRow& {
        return row < split ? earlier[row] : latest[row - split];
    };
    int same = 0;
    for (const int most = std::min(wanted, count()); same < most; ++same) {
        if (m_lines[same].text != line(same).text)
            break;
    }
    if (same < count()) {
        beginRemoveRows({}, same, count() - 1);
        m_lines.resize(same);
        endRemoveRows();
    }
    if (same < wanted) {
        beginInsertRows({}, same, wanted - 1);
        for (int row = same; row < wanted; ++row)
            m_lines.push_back(line(row));
        endInsertRows();
    }
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

} // namespace models::battle
