#include "base/json_text.h"

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <array>
#include <cmath>

namespace json {
namespace {

constexpr std::size_t usualSize = 2048;

const rapidjson::Value& node(const void* opaque)
{
    static const rapidjson::Value missing;
    return opaque ? *static_cast<const rapidjson::Value*>(opaque) : missing;
}

std::string_view textOf(const rapidjson::Value& string)
{
    return {string.GetString(), string.GetStringLength()};
}

class Output : public rapidjson::Writer<rapidjson::StringBuffer> {
public:
    using Writer::Writer;

    /// Copies in one go; RawValue copies byte by byte.
    void verbatim(std::string_view text, rapidjson::Type type, std::string_view quote = {})
    {
        Prefix(type);
        char* out = os_->Push(text.size() + 2 * quote.size());
        for (const auto part : {quote, text, quote})
            out = std::copy(part.begin(), part.end(), out);
    }
};

/// Passes the reader's events on, until the nesting is too deep.
struct ShallowBuilder {
    rapidjson::Document& out;
    int depth = 0;

    bool Null() const { return out.Null(); }
    bool Bool(bool value) const { return out.Bool(value); }
    bool Int(int value) const { return out.Int(value); }
    bool Uint(unsigned value) const { return out.Uint(value); }
    bool Int64(int64_t value) const { return out.Int64(value); }
    bool Uint64(uint64_t value) const { return out.Uint64(value); }
    bool Double(double value) const { return std::isfinite(value) && out.Double(value); }
    bool String(const char* text, unsigned size, bool copy) const
    {
        return out.String(text, size, copy);
    }
    bool RawNumber(const char* text, unsigned size, bool copy) const
    {
        return String(text, size, copy);
    }
    bool Key(const char* text, unsigned size, bool copy) const { return String(text, size, copy); }
    bool StartObject() { return ++depth <= maxDepth && out.StartObject(); }
    bool StartArray() { return ++depth <= maxDepth && out.StartArray(); }
    bool EndObject(unsigned count) { return depth-- > 0 && out.EndObject(count); }
    bool EndArray(unsigned count) { return depth-- > 0 && out.EndArray(count); }
};

} // namespace

struct Writer::Private {
    rapidjson::CrtAllocator allocator;
    rapidjson::StringBuffer buffer{&allocator, usualSize};
    Output out{buffer, &allocator};
};

Writer::Writer()
    : d(std::make_unique<Private>())
{
}
Writer::~Writer() = default;

void Writer::null()
{
    d->out.Null();
}
void Writer::boolean(bool value)
{
    d->out.Bool(value);
}
void Writer::integer(qint64 value)
{
    d->out.Int64(value);
}
void Writer::number(double value)
{
    d->out.Double(value);
}
void Writer::beginArray()
{
    d->out.StartArray();
}
void Writer::endArray()
{
    d->out.EndArray();
}
void Writer::beginObject()
{
    d->out.StartObject();
}
void Writer::endObject()
{
    d->out.EndObject();
}
void Writer::name(std::string_view plain)
{
    d->out.verbatim(plain, rapidjson::kStringType, "\"");
}

void Writer::string(std::string_view utf8)
{
    d->out.String(utf8.empty() ? "" : utf8.data(), static_cast<unsigned>(utf8.size()));
}

void Writer::raw(QByteArrayView json)
{
    d->out.verbatim({json.data(), static_cast<std::size_t>(json.size())}, rapidjson::kObjectType);
}

QByteArray Writer::text() const
{
    return {d->buffer.GetString(), static_cast<qsizetype>(d->buffer.GetSize())};
}

bool Value::isNull() const
{
    return node(m_node).IsNull();
}
bool Value::isArray() const
{
    return node(m_node).IsArray();
}
bool Value::isObject() const
{
    return node(m_node).IsObject();
}

std::optional<bool> Value::boolean() const
{
    return node(m_node).IsBool() ? std::optional(node(m_node).GetBool()) : std::nullopt;
}

std::optional<qint64> Value::integer() const
{
    return node(m_node).IsInt64() ? std::optional<qint64>(node(m_node).GetInt64()) : std::nullopt;
}

std::optional<double> Value::number() const
{
    return node(m_node).IsNumber() ? std::optional(node(m_node).GetDouble()) : std::nullopt;
}

std::optional<std::string_view> Value::string() const
{
    return node(m_node).IsString() ? std::optional(textOf(node(m_node))) : std::nullopt;
}

std::size_t Value::size() const
{
    if (isArray())
        return node(m_node).Size();
    return isObject() ? node(m_node).MemberCount() : 0;
}

Value Value::at(std::size_t index) const
{
    const auto position = static_cast<std::ptrdiff_t>(index);
    const auto& self = node(m_node);
    return Value(isArray() ? self.Begin() + position : &self.MemberBegin()[position].value);
}

std::string_view Value::nameAt(std::size_t index) const
{
    return textOf(node(m_node).MemberBegin()[static_cast<std::ptrdiff_t>(index)].name);
}

Value Value::operator[](std::string_view name) const
{
    if (!isObject())
        return {};
    for (const auto& member : node(m_node).GetObject()) {
        if (textOf(member.name) == name)
            return Value(&member.value);
    }
    return {};
}

QByteArray Value::text() const
{
    Writer writer;
    node(m_node).Accept(writer.d->out);
    return writer.text();
}

struct Document::Private {
    // RapidJSON would otherwise take 64 KiB for the smallest message.
    rapidjson::MemoryPoolAllocator<> pool{2 * usualSize};
    rapidjson::Document document{&pool};
};

Result<Document> Document::parse(QByteArrayView utf8)
{
    auto parsed = std::make_shared<Private>();
    rapidjson::MemoryStream input(utf8.data(), utf8.size());
    rapidjson::ParseResult outcome;
    auto read = [&](rapidjson::Document& document) {
        ShallowBuilder builder{document};
        outcome = rapidjson::Reader().Parse(input, builder);
        return !outcome.IsError();
    };
    parsed->document.Populate(read);
    // The reader takes a zero byte for the end of the text.
    if (!outcome.IsError() && input.Tell() != static_cast<std::size_t>(utf8.size()))
        outcome.Set(rapidjson::kParseErrorDocumentRootNotSingular, input.Tell());

    if (outcome.IsError()) {
        const auto line = 1 + std::count(utf8.begin(), utf8.begin() + outcome.Offset(), '\n');
        const QString cause = outcome.Code() == rapidjson::kParseErrorTermination
            ? QStringLiteral("Nested deeper than %1 levels, or a number is too big.").arg(maxDepth)
            : QString::fromLatin1(rapidjson::GetParseError_En(outcome.Code()));
        return failure(QStringLiteral("line %1: %2").arg(line).arg(cause));
    }
    Document document;
    document.d = std::move(parsed);
    return document;
}

Value Document::root() const
{
    return Value(&d->document);
}

} // namespace json
