#pragma once

// First, because Qt 6.4's moc fails on a file whose first standard header is <compare>.
#include <QtGlobal>

#include <compare>

/// A position in one kind of list, so that a seat cannot be passed where a unit is meant.
/// It is stored and sent as its number.
template <class Tag>
struct Index {
    int value = 0;

    auto operator<=>(const Index&) const = default;
};

template <class T>
inline constexpr bool isIndex = false;
template <class Tag>
inline constexpr bool isIndex<Index<Tag>> = true;
