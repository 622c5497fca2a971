// Reads JavaScript values into the core's types, validating each.
#pragma once

#include <emscripten/val.h>

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/file.hpp"
#include "web/package/binding/traits.hpp"

namespace leptoscope::package {

/// An argument, or a part of one. After a failure, reads return defaults and the first error is retained.
class Input {
public:
    Input(val value, const char* name, val& error) : value_(std::move(value)), name_(name), error_(&error) {}

    /// The results refer to this input, which must outlive them. `key` must have static storage duration.
    Input operator[](const char* key) const;
    Input get_element(std::size_t index) const;
    /// Another value with the same path in error messages.
    Input replace_value(val value) const;
    /// The same value under the path `name`, referring to no other input. It is valid until the module's call returns.
    Input make_root(const char* name) const { return {value_, name, *error_}; }
    /// Calls this function, as a method of its parent. What it throws becomes the error of the module's call.
    Input call(const val& first = val::undefined(), const val& second = val::undefined()) const;
    /// A `Uint8Array` over a `Uint8Array` or an `ArrayBuffer`, or of a string's UTF-8.
    Input view_as_bytes() const;

    const val& get_value() const { return value_; }
    bool is_absent() const { return value_.isUndefined() || value_.isNull(); }
    bool is_array() const;
    /// `class_name` is a global, such as "Int32Array".
    bool is_instance(const char* class_name) const;
    bool has_failed() const { return !error_->isUndefined(); }

    bool read_bool() const;
    double read_number(double minimum, double maximum) const;
    std::int64_t read_integer(std::int64_t minimum, std::int64_t maximum) const;
    std::string read_string() const;
    /// Copies `view_as_bytes`.
    std::string read_bytes(std::size_t max_size = max_file_bytes) const;
    std::size_t read_enum_index(std::span<const std::string_view> names) const;
    /// Of an array or a typed array.
    std::size_t read_length() const;
    std::vector<std::string> read_keys() const;
    /// Copies the elements of this typed array to the start of `typed_array`.
    void copy_to(const val& typed_array) const;
    void require_object() const;
    bool require_function() const;
    void reject_unknown_keys(std::span<const char* const> known_keys) const;
    void reject_key(std::string_view key) const;
    /// Fails with a TypeError unless `has_type`.
    bool require_type(bool has_type, std::string_view type_description) const;

    /// Fails with a RangeError: the input's path, then `predicate`.
    void fail_range(std::string_view predicate) const { fail("RangeError", predicate); }

private:
    val call_guarded(const val& callee, const val& receiver, const val& first,
                     const val& second = val::undefined()) const;
    val get_property(const val& key) const;
    void fail(const char* error_class, std::string_view predicate) const;
    std::string format_path() const;

    val value_;
    const char* name_;
    val* error_;
    const Input* parent_ = nullptr;
    std::size_t index_ = 0;
};

/// An optional function among the arguments.
struct Callback {
    std::optional<Input> function{};

    /// False if the function returns false or throws.
    bool should_continue(const val& first, const val& second = val::undefined()) const {
        return !function || (!function->call(first, second).get_value().isFalse() && !function->has_failed());
    }
};

inline void read_value(const Input& input, Callback& callback) {
    if (!input.is_absent() && input.require_function()) callback.function = input.make_root("callback");
}

inline void read_value(const Input& input, bool& value) { value = input.read_bool(); }
inline void read_value(const Input& input, std::string& text) { text = input.read_string(); }

inline void read_value(const Input& input, float& number) {
    number =
        static_cast<float>(input.read_number(std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()));
}

template <std::integral Number>
void read_value(const Input& input, Number& number) {
    number =
        static_cast<Number>(input.read_integer(std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max()));
}

template <std::int64_t minimum, std::int64_t maximum>
void read_value(const Input& input, BoundedInteger<minimum, maximum>& number) {
    number.number = input.read_integer(minimum, maximum);
}

template <NamedEnum Enum>
void read_value(const Input& input, Enum& value) {
    value = static_cast<Enum>(input.read_enum_index(enum_names<Enum>));
}

template <Unit Value>
void read_value(const Input& input, Value& unit) {
    read_value(input, get_unit_value(unit));
}

template <class Value>
void read_value(const Input& input, std::optional<Value>& optional) {
    if (!input.is_absent()) read_value(input, optional.emplace());
}

template <class Value>
void read_value(const Input& input, std::vector<Value>& list) {
    const std::size_t length = input.read_length();
    if constexpr (typed_array_name<Value> != nullptr) {
        if (input.is_instance(typed_array_name<Value>)) {
            list.resize(length);
            input.copy_to(val(emscripten::typed_memory_view(length, list.data())));
            return;
        }
    }
    for (std::size_t index = 0; index < length && !input.has_failed(); ++index) {
        read_value(input.get_element(index), list.emplace_back());
    }
}

/// A record with optional fields rejects unknown keys, since a misspelt key would otherwise go unnoticed.
class FieldReader {
public:
    explicit FieldReader(const Input& input) : input_(input) { input.require_object(); }
    FieldReader(const FieldReader&) = delete;
    ~FieldReader() {
        if (has_defaults_) input_.reject_unknown_keys(keys_);
    }

    void operator()(const char* key, auto& member) { read_value(get_field(key), member); }
    void optional(const char* key, auto& member) {
        has_defaults_ = true;
        if (const Input field = get_field(key); !field.is_absent()) read_value(field, member);
    }

private:
    Input get_field(const char* key) { return input_[keys_.emplace_back(key)]; }

    const Input& input_;
    std::vector<const char*> keys_;
    bool has_defaults_ = false;
};

template <Record<FieldReader> Value>
void read_value(const Input& input, Value& record) {
    FieldReader reader(input);
    fields(reader, record);
}

template <class Number, std::size_t size>
void read_value(const Input& input, FlatTuples<Number, size>& tuples) {
    read_value(input, tuples.numbers);
    if (tuples.numbers.size() % size != 0) input.fail_range(format_text("must have {} numbers for each item", size));
}

template <class Value>
Value read_as(const Input& input) {
    Value value{};
    read_value(input, value);
    return value;
}

}  // namespace leptoscope::package
