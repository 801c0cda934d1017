#pragma once

#include <QCoreApplication>
#include <QTranslator>

namespace preview {

/// While it lives, every text is two fifths longer, as translations often are. A text that does
/// not end in dots has bypassed translation.
class StretchedLanguage : public QTranslator {
public:
    static constexpr char code[] = "en-XA";

    StretchedLanguage() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override
    {
        const QString text = QString::fromUtf8(source);
        return text + QString(1 + 2 * text.size() / 5, QChar(u'•'));
    }
};

} // namespace preview
