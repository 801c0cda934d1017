#pragma once

#include "app/preview/sample.h"

#include <map>

namespace preview {

using Arrange = void (*)(Sample&);
/// By name, as in "gateway/empty".
using States = std::map<QString, Arrange>;

inline States& states()
{
    static States all;
    return all;
}

/// Each file in states/ defines one of these for its screen.
struct Screen {
    Screen(const QString& name, const States& own)
    {
        for (const auto& [state, arrange] : own)
            states()[name + '/' + state] = arrange;
    }
};

} // namespace preview
