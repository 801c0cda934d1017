#include "app/preview/showing.h"

#include "app/preview/states.h"
#include "app/preview/stretched_language.h"

#include <QQmlAbstractUrlInterceptor>

namespace preview {
namespace {

class FromSources : public QQmlAbstractUrlInterceptor {
public:
    explicit FromSources(QString folder)
        : m_folder(std::move(folder))
    {
    }

    QUrl intercept(const QUrl& url, DataType) override
    {
        const QString module = "/qt/qml/Spellpost/Ui";
        const QString path = url.path();
        if (url.scheme() != "qrc" || !path.startsWith(module) || !path.endsWith(".qml"))
            return url;
        return QUrl::fromLocalFile(m_folder + path.mid(module.size()));
    }

private:
    QString m_folder;
};

} // namespace

Showing::Showing(const Choice& choice)
    : m_language(QLocale(choice.language))
    , m_stretched(choice.language == StretchedLanguage::code ? new StretchedLanguage : nullptr)
{
    if (!choice.sources.isEmpty()) {
        m_redirect = std::make_unique<FromSources>(choice.sources);
        m_scene.engine().addUrlInterceptor(m_redirect.get());
    }
    states().at(choice.state)(m_sample);
    QQuickWindow* window = m_scene.load("Main.qml",
                                        {{"client", QVariant::fromValue(&m_sample.client())},
                                         {"width", choice.size.width()},
                                         {"height", choice.size.height()}});
    if (window && m_sample.whenShown)
        m_sample.whenShown(*window);
}

Showing::~Showing() = default;

} // namespace preview
