#pragma once

#include "app/preview/sample.h"
#include "app/window/language.h"
#include "app/window/scene.h"

namespace preview {

struct Choice {
    QString state;
    QSize size{1280, 800};
    QString language = "en";
    /// A folder to read ui/ from, in place of the copy that is compiled in.
    QString sources;
};

/// One state in the game's real window.
class Showing {
public:
    explicit Showing(const Choice& choice);
    ~Showing();
    Q_DISABLE_COPY_MOVE(Showing)

    /// Null if the QML has an error.
    QQuickWindow* window() const { return m_scene.window(); }

private:
    app::Language m_language;
    std::unique_ptr<QTranslator> m_stretched;
    Sample m_sample;
    std::unique_ptr<QQmlAbstractUrlInterceptor> m_redirect;
    app::Scene m_scene;
};

} // namespace preview
