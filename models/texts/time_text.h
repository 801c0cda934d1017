#pragma once

#include <QCoreApplication>

#include <chrono>

namespace models {

class TimeText {
    Q_DECLARE_TR_FUNCTIONS(TimeText)

public:
    /// In its largest unit, to the nearest: "3 days", "5 hours".
    static QString span(std::chrono::milliseconds length);
    /// "5 hours left", or "Overdue".
    static QString left(std::chrono::milliseconds length);
    /// "4 minutes ago", or "just now".
    static QString ago(std::chrono::milliseconds length);
};

} // namespace models
