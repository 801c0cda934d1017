#include "app/window/language.h"

#include <QCoreApplication>
#include <QDir>

namespace app {
namespace {

constexpr char folder[] = ":/translations";

} // namespace

Language::Language(const QLocale& locale)
{
    QLocale::setDefault(locale);
    // The translator that is installed last is asked first.
    if (m_english.load("spellpost_en", folder))
        QCoreApplication::installTranslator(&m_english);
    if (m_chosen.load(locale, "spellpost", "_", folder))
        QCoreApplication::installTranslator(&m_chosen);
}

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(folder).entryInfoList())
        codes << file.baseName().section('_', 1);
    return codes;
}

} // namespace app
