#include "tests/support/server_process.h"

namespace support {

ServerProcess::ServerProcess(const QString& programFolder, const QString& dataFolder,
                             const QStringList& options)
{
    const QStringList usual{"--listen", "127.0.0.1:0",   "--data",
                            dataFolder, "--rate-limits", "off"};
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(programFolder + "/spellpost-server", usual + options);
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead()) {
            throw std::runtime_error("spellpost-server did not start: "
                                     + m_process.errorString().toStdString());
        }
    }
    m_url = QUrl(QString::fromUtf8(m_process.readLine()).remove("listening on ").trimmed());
}

ServerProcess::~ServerProcess()
{
    kill();
}

void ServerProcess::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace support
