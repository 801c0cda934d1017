#include "app/server/arguments.h"
#include "base/open_files.h"
#include "service/service.h"

#include <QCoreApplication>
#include <QTextStream>

#include <csignal>

namespace {

/// Threads inherit this, so only sigwait() ever sees these signals.
sigset_t holdStopSignals()
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &held, nullptr);
    return held;
}

} // namespace

int main(int argc, char** argv)
{
    const sigset_t stopSignals = holdStopSignals();
    // A log whose reader has gone, or a file at its size limit, is a failed write and no more.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    allowManyFiles();

    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("spellpost-server");
    QCoreApplication::setApplicationVersion(SPELLPOST_VERSION);

    const auto service =
        server::readArguments(QCoreApplication::arguments()).and_then(service::Service::start);
    if (!service) {
        QTextStream(stderr) << "spellpost-server: " << service.error() << Qt::endl;
        return EXIT_FAILURE;
    }
    QTextStream(stdout) << "listening on " << (*service)->url().toString() << Qt::endl;

    int received = 0;
    sigwait(&stopSignals, &received);
    return EXIT_SUCCESS;
}
