#include "net/cache.h"

#include <QFile>

namespace net {

Cache::Cache(QString file)
    : m_file(std::move(file))
{
    if (!open(m_file))
        clear();
}

void Cache::clear()
{
    removeFile();
    if (!open(m_file))
        open(sql::inMemory);
    emit cleared();
}

bool Cache::open(const QString& file)
{
    try {
        m_database.emplace(file, sql::Durability::Eventual).migrate(":/migrations/client/cache");
        return true;
    } catch (const sql::Error&) {
        return false;
    }
}

void Cache::removeFile()
{
    ++m_generation;
    m_database.reset();
    for (const char* suffix : {"", "-wal", "-shm"})
        QFile::remove(m_file + suffix);
}

void Cache::abandonFile()
{
    removeFile();
    open(sql::inMemory);
    // A model may be half-way through a read, and cannot be reset from within it.
    QMetaObject::invokeMethod(this, &Cache::cleared, Qt::QueuedConnection);
}

std::optional<QByteArray> Cache::rawNote(std::string_view name)
{
    return use([&](sql::Database& database) {
        return database.one<QByteArray>("SELECT value FROM notes WHERE name = ?", name);
    });
}

void Cache::setRawNote(std::string_view name, const QByteArray& value)
{
    use([&](sql::Database& database) {
        database.run("REPLACE INTO notes (name, value) VALUES (?, ?)", name, value);
    });
    emit noteChanged(name);
}

} // namespace net
