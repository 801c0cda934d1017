#pragma once

#include <QLocale>
#include <QTranslator>

namespace app {

/// While it lives, texts, numbers and layout follow the locale. What has no translation is English.
class Language {
public:
    explicit Language(const QLocale& locale);

    /// The codes of the languages that are compiled in.
    static QStringList available();

private:
    QTranslator m_english;
    QTranslator m_chosen;
};

} // namespace app
