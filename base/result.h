#pragma once

#include <QString>
#include <tl/expected.hpp>

/// A value, or why there is none. The default error is a sentence that names the cause.
template <class T = void, class Error = QString>
using Result = tl::expected<T, Error>;

template <class Error>
auto failure(Error&& error)
{
    return tl::make_unexpected(std::forward<Error>(error));
}
