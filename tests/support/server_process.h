#pragma once

#include <QProcess>
#include <QUrl>

namespace support {

/// The real `spellpost-server` as a child, with no rate limits. It throws if that cannot start.
class ServerProcess {
public:
    /// Returns once the server has printed its address. Later options override earlier ones.
    ServerProcess(const QString& programFolder, const QString& dataFolder,
                  const QStringList& options = {});
    ~ServerProcess();
    Q_DISABLE_COPY_MOVE(ServerProcess)

    QUrl url() const { return m_url; }
    QProcess& process() { return m_process; }

    /// With SIGKILL.
    void kill();

private:
    QProcess m_process;
    QUrl m_url;
};

} // namespace support
