#pragma once

#include "service/service.h"

#include <QTemporaryDir>

#include <atomic>

namespace support {

/// The real service in a temporary folder, on a clock that stands still until it is advanced.
/// It throws if it cannot start.
class TestService {
public:
    /// The port, the folder and the clock are filled in.
    explicit TestService(service::Options options = {.rateLimits = false});

    /// The same after a restart, and while stopped.
    QUrl url() const { return m_url; }
    QString dataFolder() const { return m_folder.path(); }
    QString databaseFile() const { return m_folder.filePath("service.sqlite"); }

    protocol::Time now() const { return m_now; }
    void advance(std::chrono::milliseconds time) { m_now += time.count(); }

    void stop();
    void start();
    void restart();

private:
    QTemporaryDir m_folder;
    std::atomic<protocol::Time> m_now = QDateTime::currentMSecsSinceEpoch();
    service::Options m_options;
    QUrl m_url;
    std::unique_ptr<service::Service> m_service;
};

} // namespace support
