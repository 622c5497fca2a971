// A value's fields are listed once, in a `serialize_` function. The same list writes and reads both the JSON of a scene
// file and the packed bits of a link or an autosave, and validates every value that is read.
//
// A released format never changes. Add a field with `serialize_since`, and an enumerator with a `first_version`.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/support/bounds.hpp"
#include "core/support/file.hpp"
#include "core/support/result.hpp"

namespace leptoscope {

class FileStore;

/// Of links, scene files and autosaves.
inline constexpr int latest_format_version = 2;

/// How one enumerator is stored, whatever its position in the enumeration.
struct EnumCode {
    template <class Enum>
    constexpr EnumCode(Enum enumerator, int packed_code, std::string_view json_key, int since_version = 1)
        : value(static_cast<int>(enumerator)), code(packed_code), key(json_key), first_version(since_version) {}

    int value;
    /// In packed bits. The highest code of a version sets the field's width there, so keep codes small.
    int code;
    /// In JSON.
    std::string_view key;
    int first_version;
};

/// Small values in rows. JSON has one string for each row, with the digits 0-9 and a-z.
struct Grid {
    std::span<std::uint8_t> cells;
    std::size_t width;
    /// At most 35.
    std::uint8_t max_value;
    /// Optional expected cells, known to the reader too. Packed bits then store only the differences.
    std::span<const std::uint8_t> prediction{};
};

/// After the first error, reading leaves values unchanged and lists end, so a caller need not return early. It must
/// check `has_failed()` only before it depends on values that it has not bounded.
class Archive {
public:
    explicit Archive(int version = latest_format_version) : version_(version) {}
    virtual ~Archive() = default;

    virtual bool is_reading() const = 0;
    bool has_failed() const { return error_.has_value(); }
    Result<> get_result() const;
    /// Records an error: the path of the field `name`, followed by `reason`, such as "must be even".
    void reject(std::string_view name, std::string_view reason);
    /// The same, with an engine's own error as the reason.
    void reject(std::string_view name, const Error& cause);

    int get_version() const { return version_; }
    /// Stores the version in the data itself. A reader adopts it.
    void serialize_version();
    /// Tells a writer that the value cannot be expressed before `version`; see `write_in_oldest_version`.
    void require_version(int version);
    int get_required_version() const { return required_version_; }

    /// For a field that `first_version` added. True if it must be serialized next, under `name`; otherwise a reader
    /// must assign its default. A default takes one packed bit, and no JSON key.
    bool serialize_extension(int first_version, std::string_view name, bool is_default);

    /// `serialize_field()` serializes `value` under `name`.
    template <class Value, class SerializeField>
    void serialize_since(int first_version, std::string_view name, Value& value,
                         const std::type_identity_t<Value>& default_value, const SerializeField& serialize_field) {
        if (serialize_extension(first_version, name, value == default_value)) {
            serialize_field();
        } else if (is_reading()) {
            value = default_value;
        }
    }

    template <std::integral Number>
    void serialize_integer(std::string_view name, Number& value,
                           Bounds bounds = {std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max()}) {
        value = static_cast<Number>(process_integer(name, static_cast<std::int64_t>(value), bounds));
    }
    template <class Enum>
    void serialize_enum(std::string_view name, Enum& value, std::span<const EnumCode> codes) {
        value = static_cast<Enum>(serialize_enum_value(name, static_cast<int>(value), codes));
    }
    virtual void serialize_bool(std::string_view name, bool& value) = 0;
    /// Finite values only.
    virtual void serialize_float(std::string_view name, float& value) = 0;
    /// UTF-8.
    virtual void serialize_string(std::string_view name, std::string& value, std::size_t max_bytes) = 0;
    /// Any bytes; base64 in JSON.
    virtual void serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) = 0;
    virtual void serialize_grid(std::string_view name, Grid grid) = 0;
    /// The fields "name" and "base64". With a file store, the content's hash replaces the content. A reader always
    /// leaves `file` non-null.
    void serialize_file(SharedFile& file, std::size_t max_name_bytes);
    /// `store` must outlive the archive. It applies from format 2.
    void set_file_store(FileStore& store) { file_store_ = &store; }

    /// Whether a nullable field has a value. If so, serialize it next, under the same `name`.
    virtual bool serialize_presence(std::string_view name, bool has_value) = 0;
    /// Lets packed bits replace fields that the reader can predict with one bit:
    /// `if (archive.serialize_shortcut(a == expected)) a = expected; else ...`. Always false in JSON.
    virtual bool serialize_shortcut(bool is_applicable) = 0;

    template <class SerializeFields>
    void serialize_record(std::string_view name, const SerializeFields& serialize_fields) {
        enter_record(name);
        serialize_fields();
        leave_scope();
    }

    /// `serialize_value(value)` serializes the value under `name`.
    template <class Value, class SerializeValue>
    void serialize_optional(std::string_view name, std::optional<Value>& value, const SerializeValue& serialize_value) {
        if (!serialize_presence(name, value.has_value())) {
            value.reset();
            return;
        }
        serialize_value(value ? *value : value.emplace());
    }

    /// A list of records; `serialize_item(item)` serializes the fields of one.
    template <class Item, class SerializeItem>
    void serialize_list(std::string_view name, std::vector<Item>& items, std::size_t max_items,
                        const SerializeItem& serialize_item) {
        const std::size_t count = enter_list(name, items.size(), max_items);
        if (is_reading()) items.clear();
        for (std::size_t index = 0; index < count && !has_failed(); ++index) {
            enter_item(index);
            serialize_item(is_reading() ? items.emplace_back() : items[index]);
            leave_scope();
        }
        leave_scope();
    }

protected:
    virtual std::int64_t process_integer(std::string_view name, std::int64_t value, Bounds bounds) = 0;
    /// Returns the entry of `codes` that was written or read. By default its code is stored as an integer.
    virtual const EnumCode& process_enum(std::string_view name, const EnumCode& current,
                                         std::span<const EnumCode> codes);
    /// Whether the field `name`, which `first_version` added, is stored. By default one bit says so.
    virtual bool process_extension(int first_version, std::string_view name, bool is_default);

    /// Only JSON has structure to follow.
    virtual void enter_record(std::string_view /*name*/) {}
    virtual std::size_t enter_list(std::string_view name, std::size_t count, std::size_t max_items) = 0;
    virtual void enter_item(std::size_t /*index*/) {}
    virtual void leave_scope() {}
    virtual std::string get_field_path(std::string_view name) const { return std::string(name); }

private:
    int serialize_enum_value(std::string_view name, int value, std::span<const EnumCode> codes);

    int version_;
    int required_version_ = 1;
    FileStore* file_store_ = nullptr;
    std::optional<Error> error_;
};

/// Returns a writer of the oldest version that can express what `serialize(writer)` writes, so that links stay short
/// and older copies of Leptoscope can open them.
template <class Writer, class Serialize>
Writer write_in_oldest_version(const Serialize& serialize) {
    for (int version = 1;;) {
        Writer writer(version);
        serialize(writer);
        if (writer.get_required_version() <= version) return writer;
        version = writer.get_required_version();
    }
}

}  // namespace leptoscope
