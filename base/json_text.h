#pragma once

// JSON text, read and written by RapidJSON. This header keeps that library out of all others.

#include "base/result.h"

#include <QByteArray>

#include <memory>
#include <optional>
#include <string_view>

namespace json {

/// Deeper nesting is refused while parsing, so nothing that walks a document can run out of stack.
inline constexpr int maxDepth = 32;

class Writer {
public:
    Writer();
    ~Writer();
    Q_DISABLE_COPY_MOVE(Writer)

    void null();
    void boolean(bool value);
    void integer(qint64 value);
    void number(double value);
    void string(std::string_view utf8);
    void raw(QByteArrayView json);
    void beginArray();
    void endArray();
    void beginObject();
    /// A member's name that needs no escaping, as every C++ name is.
    void name(std::string_view plain);
    void endObject();

    QByteArray text() const;

private:
    friend class Value;
    struct Private;
    std::unique_ptr<Private> d;
};

/// A view of one part of a Document, which must outlive it. The default is a missing value.
class Value {
public:
    Value() = default;

    bool exists() const { return m_node != nullptr; }
    bool isNull() const;
    bool isArray() const;
    bool isObject() const;

    std::optional<bool> boolean() const;
    std::optional<qint64> integer() const;
    std::optional<double> number() const;
    std::optional<std::string_view> string() const;

    /// The number of an array's elements or an object's members.
    std::size_t size() const;
    /// An array's element or the value of an object's member.
    Value at(std::size_t index) const;
    std::string_view nameAt(std::size_t index) const;
    /// Missing unless this is an object with that member.
    Value operator[](std::string_view name) const;

    QByteArray text() const;

private:
    friend class Document;
    explicit Value(const void* node)
        : m_node(node)
    {
    }

    const void* m_node = nullptr;
};

class Document {
public:
    static Result<Document> parse(QByteArrayView utf8);

    Value root() const;

private:
    struct Private;
    std::shared_ptr<const Private> d;
};

} // namespace json
