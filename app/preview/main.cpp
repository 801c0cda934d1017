#include "app/preview/director.h"
#include "app/preview/states.h"

#include <QCommandLineParser>
#include <QDir>
#include <QEventLoop>
#include <QGuiApplication>

#include <iostream>

namespace {

struct Request {
    preview::Choice choice;
    /// The states whose names begin with the argument.
    QStringList states;
    bool list = false;
    std::optional<QString> screenshots;
};

/// On an application without a GUI, so that --help and --list need no display.
Result<Request> readArguments(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Shows Spellpost's screens on sample data, with no service.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("state", "A screen, or screen/state.", "[state]");
    parser.addOptions({{"list", "Print every screen/state."},
                       {"screenshots", "Write screen-state.png for each state.", "DIR"},
                       {"size", "The window's size.", "WxH", "1280x800"},
                       {"language", "A language, or en-XA for longer texts.", "CODE", "en"}});
    parser.process(application);

    Request request{.list = parser.isSet("list")};
    const QString wanted = parser.positionalArguments().value(0).trimmed().toLower();
    for (const auto& [name, arrange] : preview::states()) {
        if (wanted.isEmpty() || name == wanted || name.startsWith(wanted + '/'))
            request.states << name;
    }
    if (request.states.isEmpty())
        return failure("There is no state “" + wanted + "”; see --list.");
    const auto size = preview::Director::parseSize(parser.value("size"));
    if (!size)
        return failure("--size takes a width and a height such as 1280x800, not “"
                       + parser.value("size") + "”.");
    const QString language = parser.value("language").trimmed();
    if (QLocale(language).language() == QLocale::C)
        return failure("--language takes a code such as de, not “" + language + "”.");

    request.choice = {wanted.isEmpty() ? "gateway/full" : request.states.first(), *size, language};
    if (parser.isSet("screenshots"))
        request.screenshots = parser.value("screenshots");
    return request;
}

Result<> writeScreenshots(Request request)
{
    constexpr std::chrono::milliseconds entranceAnimations{400};
    const QDir folder(*request.screenshots);
    if (!folder.mkpath("."))
        return failure("The folder " + folder.path() + " cannot be made.");
    for (const QString& state : std::as_const(request.states)) {
        request.choice.state = state;
        const preview::Showing showing(request.choice);
        if (!showing.window())
            return failure(state + " could not be shown.");
        QEventLoop settling;
        QTimer::singleShot(entranceAnimations, &settling, &QEventLoop::quit);
        settling.exec();
        const QString file = folder.filePath(QString(state).replace('/', '-') + ".png");
        if (!showing.window()->grabWindow().save(file))
            return failure(file + " cannot be written.");
    }
    return {};
}

int complain(const QString& problem)
{
    std::cerr << "spellpost-preview: " << problem.toStdString() << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("spellpost-preview");
    QCoreApplication::setApplicationVersion(SPELLPOST_VERSION);
    auto request = readArguments(argc, argv);
    if (!request)
        return complain(request.error());
    if (request->list) {
        std::cout << request->states.join('\n').toStdString() << '\n';
        return 0;
    }

    if (request->screenshots && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    if (QDir(SPELLPOST_UI).exists())
        request->choice.sources = SPELLPOST_UI;
    if (request->screenshots) {
        const auto written = writeScreenshots(*request);
        return written ? 0 : complain(written.error());
    }
    const preview::Director director(request->choice);
    return QGuiApplication::exec();
}
