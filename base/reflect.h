#pragma once

// Compile-time names for struct members and enumerators. The JSON mapper and the SQL wrapper work
// from these, so no type is ever mapped field by field.

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace reflect {

constexpr std::size_t countNames(std::string_view list)
{
    return list.empty() ? 0 : 1 + std::count(list.begin(), list.end(), ',');
}

template <std::size_t Count>
constexpr std::array<std::string_view, Count> splitNames(std::string_view list)
{
    std::array<std::string_view, Count> names;
    for (auto& name : names) {
        list.remove_prefix(list.find_first_not_of(", "));
        name = list.substr(0, list.find_first_of(", "));
        list.remove_prefix(name.size());
    }
    return names;
}

/// "NotFound, TooMany" becomes "not_found, too_many".
template <std::size_t Size>
constexpr std::array<char, 2 * Size> snakeCase(std::string_view list)
{
    std::array<char, 2 * Size> text{};
    std::size_t length = 0;
    for (const char letter : list) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && length > 0 && text[length - 1] != ' ')
            text[length++] = '_';
        text[length++] = capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

template <class T>
concept Record = requires
{
    T::fieldNames;
};

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires
{
    enumeratorNames(T{});
};

template <class T>
inline constexpr bool isOptional = false;
template <class T>
inline constexpr bool isOptional<std::optional<T>> = true;

/// The enumerator's stable word, as it stands in JSON and in SQL.
template <NamedEnum E>
constexpr std::string_view nameOf(E value)
{
    return enumeratorNames(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr std::optional<E> enumerator(std::string_view name)
{
    const auto& names = enumeratorNames(E{});
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(E(found - names.begin()));
}

template <NamedEnum E>
constexpr auto enumerators()
{
    std::array<E, enumeratorNames(E{}).size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = E(index);
    return values;
}

} // namespace reflect

/// Ends a struct: lists the members that are stored and sent.
/// Reading needs every member that is not a `std::optional`.
#define SPELLPOST_FIELDS(...)                                                                      \
    static constexpr auto fieldNames =                                                             \
        ::reflect::splitNames<::reflect::countNames(#__VA_ARGS__)>(#__VA_ARGS__);                  \
    auto fields()                                                                                  \
    {                                                                                              \
        return std::tie(__VA_ARGS__);                                                              \
    }                                                                                              \
    auto fields() const                                                                            \
    {                                                                                              \
        return std::tie(__VA_ARGS__);                                                              \
    }

/// The same for a struct whose members mostly keep their defaults: those are not written, and a
/// member that is missing reads as its default. Its members need `==`.
#define SPELLPOST_SPARSE_FIELDS(...)                                                               \
    static constexpr bool sparse = true;                                                           \
    SPELLPOST_FIELDS(__VA_ARGS__)

/// Declares, in a namespace, an enum whose enumerators are stored and sent as snake_case words.
#define SPELLPOST_ENUM(Name, ...)                                                                  \
    enum class Name : unsigned char { __VA_ARGS__ };                                               \
    inline constexpr auto wordsOf##Name =                                                          \
        ::reflect::snakeCase<sizeof(#__VA_ARGS__)>(#__VA_ARGS__);                                  \
    inline constexpr auto namesOf##Name =                                                          \
        ::reflect::splitNames<::reflect::countNames(#__VA_ARGS__)>(wordsOf##Name.data());          \
    constexpr const auto& enumeratorNames(Name)                                                    \
    {                                                                                              \
        return namesOf##Name;                                                                      \
    }
