#pragma once

#include "net/session.h"

#include <QAbstractItemModel>
#include <QTemporaryDir>

namespace support {

/// A real profile and session that never connect. Tests put news straight into the cache.
struct OfflineSession {
    static constexpr protocol::PlayerId me{7};

    OfflineSession() { session->account.update({me, "Ada"}, "epoch"); }

    QTemporaryDir folder;
    std::unique_ptr<net::Profile> profile = net::Profile::open(folder.path(), "ada").value();
    std::shared_ptr<net::Session> session = net::Session::open(*profile, {}, {}).value();
};

/// One role of every row.
inline QStringList column(const QAbstractItemModel& model, const QByteArray& role)
{
    QStringList values;
    for (int row = 0; row < model.rowCount(); ++row)
        values << model.index(row, 0).data(model.roleNames().key(role)).toString();
    return values;
}

} // namespace support
