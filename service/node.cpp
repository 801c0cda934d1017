#include "service/node.h"

#include "service/absence/abandonment.h"
#include "service/absence/vacation.h"
#include "service/features.h"
#include "service/playing/outage.h"
#include "service/store/keys.h"

#include <QCoreApplication>
#include <QDir>

#include <sys/file.h>

namespace service {
namespace {

Methods allMethods()
{
    Methods methods;
    for (const auto add :
         {addAccountMethods, addPlayerMethods, addFriendMethods, addOnlineMethods,
          addCatalogMethods, addRandomMatchMethods, addInvitationMethods, addAnswerMethods,
          addListMethods, addBoardMethods, addHistoryMethods, addTurnMethods, addDropMethods,
          addVacationMethods, addProfileMethods, addLeaderboardMethods})
        add(methods);
    return methods;
}

/// The kernel's lock ends with its process. A QLockFile outlives a crash if the process ID returns.
Result<std::unique_ptr<QFile>> lockFolder(const QString& folder)
{
    if (folder.isEmpty())
        return failure(QCoreApplication::translate("Service", "No data folder was given."));
    auto lock = std::make_unique<QFile>(QDir(folder).filePath("service.lock"));
    const bool made = QDir().mkpath(folder);
    const QString whyNotMade = made ? QString() : qt_error_string();
    if (!made || !lock->open(QFile::WriteOnly)) {
        return failure(
            QCoreApplication::translate("Service", "The data folder %1 cannot be written: %2.")
                .arg(folder, made ? lock->errorString() : whyNotMade));
    }
    if (flock(lock->handle(), LOCK_EX | LOCK_NB) != 0) {
        return failure(QCoreApplication::translate(
                           "Service", "The data folder %1 is already served by another process.")
                           .arg(folder));
    }
    return lock;
}

QString databasePath(const Options& options)
{
    return QDir(options.dataFolder).absoluteFilePath("service.sqlite");
}

} // namespace

Result<std::unique_ptr<Node>> Node::open(const Options& options)
{
    // The address first, so that a wrong one leaves no folder behind.
    auto server = Server::listen(options.host, options.port);
    if (!server)
        return failure(server.error());
    auto lock = lockFolder(options.dataFolder);
    if (!lock)
        return failure(lock.error());
    try {
        return std::unique_ptr<Node>(new Node(options, std::move(*lock), std::move(*server)));
    } catch (const sql::Error& error) {
        return failure(QCoreApplication::translate("Service", "The database %1 cannot be used: %2")
                           .arg(databasePath(options), error.cause()));
    }
}

Node::Node(Options options, std::unique_ptr<QFile> lock, std::unique_ptr<Server> server)
    : m_options(std::move(options))
    , m_lock(std::move(lock))
    , m_server(std::move(server))
    , m_db(databasePath(m_options), sql::Durability::EveryCommit)
    , m_dispatcher(allMethods(), m_writer, m_context)
{
    store::prepare(m_db, m_options.clock());
    // Before anyone is let in, and before a time of being alive could cover the outage up.
    m_db.transaction([this] { giveBackOutage(m_db, m_options.clock()); });
}

void Node::run()
{
    keepHouse();
    m_server->every(m_options.housekeepingInterval, [this] { keepHouse(); });
    const auto signInTime =
        m_options.rateLimits ? std::optional(m_options.signInTime) : std::nullopt;
    m_server->run(m_dispatcher, {protocol::maxMessageBytes, signInTime});

    m_writer.submit(noteAlive);
    m_writer.flush();
}

void Node::keepHouse()
{
    m_limits.forgetRested(m_options.clock());
    m_rulebooks.forgetMaps();
    m_writer.submit([](Transaction& tx) {
        noteAlive(tx);
        store::sweepKeys(tx.db, tx.now);
        wakeAllComputers(tx);
    });
    m_writer.submit(endSpentVacations);
    m_writer.submit(endAbandonedGames);
}

} // namespace service
