#pragma once

// How C++ values stand in a column: IDs and indexes as numbers, enums as their words, an empty
// optional as NULL, and anything with parts as the bytes of its JSON.

#include "base/json.h"
#include "base/sql/error.h"

#include <QVariant>

namespace sql {

template <class T>
QVariant toColumn(const T& value)
{
    if constexpr (std::is_integral_v<T>)
        return static_cast<qlonglong>(value);
    else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QByteArray>)
        return value.isNull() ? T("") : value; // Qt binds a null string as NULL.
    else if constexpr (std::is_floating_point_v<T>)
        return value;
    else if constexpr (std::is_convertible_v<T, std::string_view>)
        return toColumn(QString::fromUtf8(QByteArrayView(std::string_view(value))));
    else if constexpr (reflect::NamedEnum<T>)
        return toColumn(reflect::nameOf(value));
    else if constexpr (isId<T> || isIndex<T>)
        return toColumn(value.value);
    else if constexpr (reflect::isOptional<T>)
        return value ? toColumn(*value) : QVariant();
    else
        return json::write(value);
}

template <class T>
T fromColumn(const QVariant& column)
{
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(column.toLongLong());
    } else if constexpr (
        std::is_same_v<T,
                       QString> || std::is_same_v<T, QByteArray> || std::is_floating_point_v<T>) {
        return column.value<T>();
    } else if constexpr (std::is_same_v<T, std::string>) {
        return column.toString().toStdString();
    } else if constexpr (std::is_same_v<T, json::Raw>) {
        return {column.toByteArray()};
    } else if constexpr (reflect::NamedEnum<T>) {
        if (const auto found = reflect::enumerator<T>(column.toByteArray().constData()))
            return *found;
        throw Error("A stored word is unknown: " + column.toString());
    } else if constexpr (isId<T> || isIndex<T>) {
        return {fromColumn<decltype(T::value)>(column)};
    } else if constexpr (reflect::isOptional<T>) {
        return column.isNull() ? T() : T(fromColumn<typename T::value_type>(column));
    } else {
        auto value = json::read<T>(column.toByteArray());
        if (!value)
            throw Error("A stored value is damaged: " + value.error());
        return std::move(*value);
    }
}

} // namespace sql
