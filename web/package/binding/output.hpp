// Writes the core's types as plain JavaScript values, which own nothing in wasm's memory.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

#include "web/package/binding/traits.hpp"

namespace leptoscope::package {

/// Converts from any type that has a `write_value`.
struct Output {
    val js = val::null();

    Output(val value) : js(std::move(value)) {}
    template <class Value>
    Output(const Value& value) {
        write_value(*this, value);
    }
};

/// `make_object({{"x", 1}, {"kind", Kind::tree}})`
inline Output make_object(std::initializer_list<std::pair<const char*, Output>> entries) {
    val result = val::object();
    for (const auto& [key, entry] : entries) result.set(intern_key(key), entry.js);
    return result;
}

/// An array of `convert(item)` for each of `items`.
Output make_array(const auto& items, auto convert) {
    val result = val::array();
    for (const auto& item : items) result.call<void>("push", Output(convert(item)).js);
    return result;
}

/// A `Uint8Array`. Unlike a string, it keeps a byte-order mark and need not be UTF-8.
inline Output convert_to_bytes(std::string_view bytes) {
    const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return val::global("Uint8Array").new_(emscripten::typed_memory_view(bytes.size(), data));
}

inline void write_value(Output& /*output*/, std::nullopt_t /*value*/) {}
inline void write_value(Output& output, std::string_view text) { output.js = val(std::string(text)); }

template <class Number>
    requires std::is_arithmetic_v<Number>
void write_value(Output& output, Number number) {
    output.js = std::same_as<Number, bool> ? val(number != 0) : val(static_cast<double>(number));
}

template <NamedEnum Enum>
void write_value(Output& output, Enum value) {
    output = enum_names<Enum>[static_cast<std::size_t>(value)];
}

template <Unit Value>
void write_value(Output& output, Value unit) {
    output = get_unit_value(unit);
}

template <class Value>
void write_value(Output& output, const std::optional<Value>& optional) {
    if (optional) output = *optional;
}

/// An `Error` becomes a JavaScript Error, which the module throws.
template <class Value>
void write_value(Output& output, const Result<Value>& result) {
    output = result ? Output(*result) : Output(val::global("Error").new_(result.error().reason));
}

template <class Value>
void write_value(Output& output, const std::vector<Value>& list) {
    if constexpr (typed_array_name<Value> != nullptr) {
        output.js = val::global(typed_array_name<Value>).new_(emscripten::typed_memory_view(list.size(), list.data()));
    } else {
        output = make_array(list, [](const Value& item) { return Output(item); });
    }
}

struct FieldWriter {
    val result = val::object();

    void operator()(const char* key, const auto& member) { result.set(intern_key(key), Output(member).js); }
    void optional(const char* key, const auto& member) { (*this)(key, member); }
};

template <Record<FieldWriter> Value>
void write_value(Output& output, Value record) {
    FieldWriter writer;
    fields(writer, record);
    output.js = writer.result;
}

}  // namespace leptoscope::package
