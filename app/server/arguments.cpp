#include "app/server/arguments.h"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <QStandardPaths>

namespace server {
namespace {

constexpr qint64 longestTurnSeconds = std::chrono::seconds(std::chrono::days(3650)).count();

Result<> readAddress(const QString& text, service::Options& options)
{
    static const QRegularExpression shape(R"(^(?|\[(.+)\]|([^:]+)):(\d+)$)");
    const QRegularExpressionMatch match = shape.match(text.trimmed());
    bool valid = false;
    options.host = match.captured(1);
    options.port = match.captured(2).toUShort(&valid);
    if (!valid) {
        return failure("--listen takes HOST:PORT with a port from 0 to 65535, such as "
                       "127.0.0.1:7878 or [::1]:7878, not \""
                       + text + "\".");
    }
    return {};
}

Result<> readTurnTime(const QString& text, service::Options& options)
{
    const qint64 seconds = text.toLongLong();
    if (seconds < 1 || seconds > longestTurnSeconds) {
        return failure(
            QStringLiteral("--drop-after takes a whole number of seconds from 1 to %1, not \"%2\".")
                .arg(QString::number(longestTurnSeconds), text));
    }
    options.turnTime = std::chrono::seconds(seconds);
    return {};
}

Result<> readRateLimits(const QString& text, service::Options& options)
{
    const QString word = text.trimmed().toLower();
    if (word != "on" && word != "off")
        return failure("--rate-limits takes on or off, not \"" + text + "\".");
    options.rateLimits = word == "on";
    return {};
}

} // namespace

Result<service::Options> readArguments(const QStringList& arguments)
{
    service::Options options;
    const QString usualFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    const QString usualSeconds = QString::number(options.turnTime / std::chrono::seconds(1));
    const QCommandLineOption listen(
        "listen", "The loopback address to serve; port 0 picks one. Default: 127.0.0.1:7878.",
        "HOST:PORT", "127.0.0.1:7878");
    const QCommandLineOption data("data", "Where games are kept. Default: " + usualFolder + '.',
                                  "DIR", usualFolder);
    const QCommandLineOption dropAfter(
        "drop-after", "The time for a turn in new games. Default: " + usualSeconds + '.', "SECONDS",
        usualSeconds);
    const QCommandLineOption rateLimits(
        "rate-limits", "off lifts every limit on accounts and addresses. Default: on.", "on|off",
        "on");

    QCommandLineParser parser;
    parser.setApplicationDescription("The Spellpost matchmaking service.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({listen, data, dropAfter, rateLimits});
    parser.process(arguments);
    if (!parser.positionalArguments().isEmpty())
        return failure("Unexpected argument \"" + parser.positionalArguments().first() + "\".");

    options.dataFolder = parser.value(data);
    for (const Result<>& read : {readAddress(parser.value(listen), options),
                                 readTurnTime(parser.value(dropAfter), options),
                                 readRateLimits(parser.value(rateLimits), options)}) {
        if (!read)
            return failure(read.error());
    }
    return options;
}

} // namespace server
