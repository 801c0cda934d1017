#include "models/shell/notices.h"

namespace models {
namespace {

constexpr std::ptrdiff_t mostShown = 3;

} // namespace

void Notices::tell(const Notice& notice)
{
    const auto earlier = std::ranges::find(m_all, notice.key(), &Notice::key);
    if (earlier == m_all.end())
        m_all.push_back(notice);
    else
        *earlier = notice;
    showFirstFew();
}

void Notices::dismiss(const QString& key)
{
    if (std::erase_if(m_all, [&](const Notice& notice) { return notice.key() == key; }) == 0)
        return;
    showFirstFew();
    emit dismissed(key);
}

void Notices::clear()
{
    m_all.clear();
    showFirstFew();
}

void Notices::showFirstFew()
{
    m_shown.assign({m_all.begin(), m_all.begin() + std::min(std::ssize(m_all), mostShown)});
}

} // namespace models
