#pragma once

#include <QString>

#include <stdexcept>

namespace sql {

/// The database could not do what was asked: a full disk, a damaged file, a newer format.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& cause)
        : std::runtime_error(cause.toStdString())
    {
    }

    QString cause() const { return QString::fromUtf8(what()); }
};

} // namespace sql
