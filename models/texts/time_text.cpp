#include "models/texts/time_text.h"

namespace models {

using namespace std::chrono;

QString TimeText::span(milliseconds length)
{
    if (length >= 36h)
        return tr("%n day(s)", nullptr, static_cast<int>(round<days>(length).count()));
    if (round<minutes>(length) >= 1h)
        return tr("%n hour(s)", nullptr, static_cast<int>(round<hours>(length).count()));
    return tr("%n minute(s)", nullptr,
              std::max(1, static_cast<int>(round<minutes>(length).count())));
}

QString TimeText::left(milliseconds length)
{
    return length <= 0ms ? tr("Overdue") : tr("%1 left").arg(span(length));
}

QString TimeText::ago(milliseconds length)
{
    return length < 1min ? tr("just now") : tr("%1 ago").arg(span(length));
}

} // namespace models
