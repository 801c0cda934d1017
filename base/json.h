#pragma once

// The one mapper between C++ values and JSON. It knows numbers, strings, enums, IDs, optionals,
// sequences, maps with text keys, records (see reflect.h), and variants of records that each have
// a `static constexpr std::string_view type`. Unknown members are ignored.

#include "base/id.h"
#include "base/index.h"
#include "base/json_text.h"
#include "base/reflect.h"

#include <string>
#include <utility>
#include <variant>

namespace json {

/// JSON that passes through unread.
struct Raw {
    QByteArray text = "null";

    bool operator==(const Raw&) const = default;
};

namespace detail {

template <class T>
concept Sequence = requires(T list)
{
    list.begin();
    list.size();
}
&&!requires
{
    typename T::mapped_type;
};
template <class T>
concept Variant = requires
{
    std::variant_size<T>::value;
};
template <class T>
concept Sparse = T::sparse;

/// Thrown from where the input stops fitting; each level that it passes adds to the path.
struct Mismatch {
    QString expected;
    QString path;
};

[[noreturn]] void mismatch(const char* expected);
[[noreturn]] void mismatch(const std::string_view* words, std::size_t count);
[[noreturn]] void mismatch(qint64 least, qint64 most);
[[noreturn]] void rethrowWithin(std::string_view member);
[[noreturn]] void rethrowWithin(std::size_t element);
QString describe(const Mismatch& mismatch);

template <class T>
T need(std::optional<T> value, const char* expected)
{
    if (!value)
        mismatch(expected);
    return *value;
}

template <class T>
void put(Writer& out, const T& value);
template <class T>
void take(Value in, T& value);

template <class T>
void putMembers(Writer& out, const T& record)
{
    [&]<std::size_t... I>(std::index_sequence<I...>)
    {
        [[maybe_unused]] const auto member = [&](std::string_view name, const auto& value) {
            out.name(name);
            put(out, value);
        };
        [[maybe_unused]] const auto values = record.fields();
        if constexpr (Sparse<T>) {
            static const T defaults{};
            ((std::get<I>(values) == std::get<I>(defaults.fields())
                  ? void()
                  : member(T::fieldNames[I], std::get<I>(values))),
             ...);
        } else {
            (member(T::fieldNames[I], std::get<I>(values)), ...);
        }
    }
    (std::make_index_sequence<T::fieldNames.size()>());
}

template <class T>
void put(Writer& out, const T& value)
{
    if constexpr (std::is_same_v<T, bool>) {
        out.boolean(value);
    } else if constexpr (std::is_integral_v<T>) {
        out.integer(static_cast<qint64>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        out.number(value);
    } else if constexpr (std::is_same_v<T, QString>) {
        const QByteArray utf8 = value.toUtf8();
        out.string(std::string_view(utf8.data(), utf8.size()));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        out.string(value);
    } else if constexpr (std::is_same_v<T, Raw>) {
        out.raw(value.text);
    } else if constexpr (reflect::NamedEnum<T>) {
        out.string(reflect::nameOf(value));
    } else if constexpr (isId<T>) {
        out.string(base32::encode(value.value).constData());
    } else if constexpr (isIndex<T>) {
        out.integer(value.value);
    } else if constexpr (reflect::isOptional<T>) {
        value ? put(out, *value) : out.null();
    } else if constexpr (reflect::Record<T>) {
        out.beginObject();
        putMembers(out, value);
        out.endObject();
    } else if constexpr (Variant<T>) {
        out.beginObject();
        out.name("type");
        std::visit(
            [&](const auto& record) {
                out.string(record.type);
                putMembers(out, record);
            },
            value);
        out.endObject();
    } else if constexpr (Sequence<T>) {
        out.beginArray();
        for (const auto& element : value)
            put(out, element);
        out.endArray();
    } else {
        out.beginObject();
        for (const auto& [key, element] : value) {
            put(out, key);
            put(out, element);
        }
        out.endObject();
    }
}

template <class T>
void takeWithin(auto place, Value in, T& value)
{
    try {
        take(in, value);
    } catch (const Mismatch&) {
        rethrowWithin(place);
    }
}

template <class T>
void takeRecord(Value in, T& record)
{
    if (!in.isObject())
        mismatch("an object");
    std::apply(
        [&](auto&... members) {
            [[maybe_unused]] auto name = T::fieldNames.begin();
            [[maybe_unused]] const auto one = [&](std::string_view key, auto& member) {
                if (const Value found = in[key]; found.exists() || !Sparse<T>)
                    takeWithin(key, found, member);
            };
            (one(*name++, members), ...);
        },
        record.fields());
}

template <class... Records>
void takeVariant(Value in, std::variant<Records...>& value)
{
    const auto type = in["type"].string();
    if (((type == Records::type && (takeRecord(in, value.template emplace<Records>()), true))
         || ...))
        return;
    try {
        static constexpr std::array<std::string_view, sizeof...(Records)> types{Records::type...};
        mismatch(types.data(), types.size());
    } catch (const Mismatch&) {
        rethrowWithin("type");
    }
}

template <class T>
void takeSequence(Value in, T& list)
{
    if (!in.isArray())
        mismatch("an array");
    if constexpr (requires { list.resize(0); })
        list.resize(in.size());
    else if (list.size() != in.size())
        mismatch("an array of another length");
    std::size_t index = 0;
    for (auto& element : list) {
        takeWithin(index, in.at(index), element);
        ++index;
    }
}

template <class T>
void take(Value in, T& value)
{
    if constexpr (std::is_same_v<T, bool>) {
        value = need(in.boolean(), "true or false");
    } else if constexpr (std::is_integral_v<T>) {
        const qint64 number = need(in.integer(), "an integer");
        // An unsigned 64-bit number travels as the signed one with the same bits.
        if (sizeof(T) < sizeof(qint64) && !std::in_range<T>(number))
            mismatch(std::numeric_limits<T>::min(),
                     static_cast<qint64>(std::numeric_limits<T>::max()));
        value = static_cast<T>(number);
    } else if constexpr (std::is_floating_point_v<T>) {
        value = need(in.number(), "a number");
    } else if constexpr (std::is_same_v<T, QString>) {
        value = QString::fromUtf8(QByteArrayView(need(in.string(), "a string")));
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = need(in.string(), "a string");
    } else if constexpr (std::is_same_v<T, Raw>) {
        value.text = in.text();
    } else if constexpr (reflect::NamedEnum<T>) {
        const auto found = reflect::enumerator<T>(in.string().value_or(""));
        if (!found)
            mismatch(enumeratorNames(value).data(), enumeratorNames(value).size());
        value = *found;
    } else if constexpr (isId<T>) {
        value.value = base32::decode(QByteArrayView(need(in.string(), "a string")));
    } else if constexpr (isIndex<T>) {
        take(in, value.value);
    } else if constexpr (reflect::isOptional<T>) {
        in.isNull() ? value.reset() : take(in, value.emplace());
    } else if constexpr (reflect::Record<T>) {
        takeRecord(in, value);
    } else if constexpr (Variant<T>) {
        takeVariant(in, value);
    } else if constexpr (Sequence<T>) {
        takeSequence(in, value);
    } else {
        if (!in.isObject())
            mismatch("an object");
        for (std::size_t index = 0; index < in.size(); ++index)
            takeWithin(in.nameAt(index), in.at(index), value[std::string(in.nameAt(index))]);
    }
}

} // namespace detail

template <class T>
QByteArray write(const T& value)
{
    Writer out;
    detail::put(out, value);
    return out.text();
}

/// The error names the place and what belongs there: "seats[1].team must be an integer".
template <class T>
Result<T> read(Value in)
{
    try {
        T value{};
        detail::take(in, value);
        return value;
    } catch (const detail::Mismatch& mismatch) {
        return failure(detail::describe(mismatch));
    }
}

template <class T>
Result<T> read(QByteArrayView text)
{
    const auto document = Document::parse(text);
    if (!document)
        return failure(document.error());
    return read<T>(document->root());
}

} // namespace json

/// Compiles a large type's mapping once. Put this after the type, in the global namespace, and
/// SPELLPOST_DEFINE_JSON in one source file.
#define SPELLPOST_DECLARE_JSON(Type)                                                               \
    extern template void json::detail::put(json::Writer&, const Type&);                            \
    extern template void json::detail::take(json::Value, Type&)

#define SPELLPOST_DEFINE_JSON(Type)                                                                \
    template void json::detail::put(json::Writer&, const Type&);                                   \
    template void json::detail::take(json::Value, Type&)
