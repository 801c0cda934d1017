#pragma once

#include "base/sql/database.h"

#include <QObject>

namespace net {

/// The file that holds copies of what the service knows. All of it can be fetched again, so a
/// damaged one is thrown away, and on a disk that fails the copies are kept in memory.
class Cache : public QObject {
    Q_OBJECT

public:
    explicit Cache(QString file);

    /// Gives what `job` gives, or an empty value if the file failed and was thrown away.
    template <class Job>
    auto use(const Job& job)
    {
        using Value = decltype(job(*m_database));
        try {
            return job(*m_database);
        } catch (const sql::Error&) {
            abandonFile();
            return Value();
        }
    }

    /// A single value, such as a cursor.
    template <class T>
    std::optional<T> note(std::string_view name)
    {
        const auto text = rawNote(name);
        const auto value = text ? json::read<T>(*text) : failure(QString());
        return value ? std::optional(*value) : std::nullopt;
    }

    template <class T>
    void setNote(std::string_view name, const T& value)
    {
        setRawNote(name, json::write(value));
    }

    void clear();
    /// Rises whenever the contents are thrown away.
    int generation() const { return m_generation; }

signals:
    void cleared();
    void noteChanged(std::string_view name);

private:
    bool open(const QString& file);
    void removeFile();
    void abandonFile();
    std::optional<QByteArray> rawNote(std::string_view name);
    void setRawNote(std::string_view name, const QByteArray& value);

    QString m_file;
    std::optional<sql::Database> m_database;
    int m_generation = 0;
};

} // namespace net
