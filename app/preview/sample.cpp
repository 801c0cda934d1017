#include "app/preview/sample.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQuickItem>

namespace preview {
namespace {

const QString noService = "The preview has no service.";

QObject* findUnder(QQuickItem* item, const QMetaObject& type)
{
    for (QObject* owned : item->children()) {
        if (type.cast(owned))
            return owned;
    }
    for (QQuickItem* child : item->childItems()) {
        if (QObject* found = findUnder(child, type))
            return found;
    }
    return nullptr;
}

} // namespace

Sample::Sample()
    : m_profile(net::Profile::open(m_folder.path(), "sample").value())
    , m_client(*m_profile, *this)
    , m_session(m_client.prepare({}).value())
{
    rename("Wren Ashgrove");
    m_session->status.set(net::Status::State::Online);
    m_client.adopt(m_session);
}

protocol::Time Sample::in(std::chrono::minutes span) const
{
    return m_session->status.now() + std::chrono::milliseconds(span).count();
}

void Sample::rename(const QString& name)
{
    m_session->account.update({protocol::PlayerId::fromText("K7QF-29MX"), name}, "sample");
}

void Sample::goOffline()
{
    m_session->status.set(net::Status::State::Offline, {net::noAnswer, "Connection refused"});
}

protocol::Player Sample::player(const QString& name)
{
    constexpr size_t idRange = size_t(1) << 40;
    return {{static_cast<qint64>(qHash(name, 0) % idRange)}, name};
}

protocol::Game Sample::game(const QStringList& others, const std::string& map)
{
    using namespace std::chrono_literals;
    protocol::Game game{.id = {++m_lastGame},
                        .status = protocol::Status::Playing,
                        .group = protocol::Group::Turn,
                        .revision = 1,
                        .active = protocol::SeatIndex{0},
                        .deadline = in(48h),
                        .updated = in(-4min * m_lastGame),
                        .capacity = 1 + static_cast<int>(others.size()),
                        .seats = {{.player = me()}},
                        .map = map,
                        .round = 1};
    for (const QString& name : others)
        game.seats.push_back({.player = player(name), .team = static_cast<int>(game.seats.size())});
    return game;
}

void Sample::show(const QString& screen, const QVariantMap& properties)
{
    m_client.navigator()->open(screen, properties);
}

Result<QUrl> Sample::embeddedService()
{
    return failure(noService);
}

Result<> Sample::openSecondPlayer()
{
    return failure(noService);
}

void Sample::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

QObject* findObject(QQuickWindow& window, const QMetaObject& type)
{
    QObject* found = findUnder(window.contentItem(), type);
    if (!found)
        qFatal("The screen has no %s", type.className());
    return found;
}

const QStringList& longNames()
{
    static const QStringList names{"Wolfeschlegelsteinhausen", "Maximiliana Featherstone",
                                   "WWWWWWWWWWWWWWWWWWWWWWWW", "<b>Bold</b> & %1 <img>",
                                   "عبد الرحمن بن خلدون",      "Александра Новосёлова",
                                   "Þórhildur Ægisdóttir",     "Bartholomew Quillfeather"};
    return names;
}

} // namespace preview
