// How C++ types are represented in JavaScript. A type opts in here once, for both directions.
#pragma once

#include <emscripten/val.h>

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/support/result.hpp"

namespace leptoscope::package {

using emscripten::val;

/// The JavaScript string for `key`, created once. `key` must have static storage duration.
const val& intern_key(const char* key);

/// An enumeration is one of these strings, which are in its order.
template <class Enum>
inline constexpr auto enum_names = nullptr;

template <class Enum>
concept NamedEnum = !std::is_null_pointer_v<decltype(enum_names<Enum>)>;

/// Naming the `last` enumerator makes it an error to leave one out, which would shift all that follow it.
template <auto last, class... Names>
constexpr auto make_enum_names(Names... names) {
    static_assert(sizeof...(names) == std::to_underlying(last) + 1);
    return std::array{std::string_view(names)...};
}

/// A number wrapped in a unit is the bare number.
template <class Value>
concept Unit = requires(Value unit) { requires std::integral<decltype(unit.value)>; } ||
               requires(Value unit) { requires std::integral<decltype(unit.raw)>; };

auto& get_unit_value(auto& unit) {
    auto& [number] = unit;
    return number;
}

/// A record is an object. Its `fields` function names each member to a reader or a writer.
template <class Value, class Visitor>
concept Record = requires(Visitor& visitor, Value& record) { fields(visitor, record); };

/// A list of these numbers is a typed array.
template <class Number>
inline constexpr const char* typed_array_name = nullptr;
template <>
inline constexpr const char* typed_array_name<std::int8_t> = "Int8Array";
template <>
inline constexpr const char* typed_array_name<std::uint8_t> = "Uint8Array";
template <>
inline constexpr const char* typed_array_name<std::int16_t> = "Int16Array";
template <>
inline constexpr const char* typed_array_name<std::uint16_t> = "Uint16Array";
template <>
inline constexpr const char* typed_array_name<std::int32_t> = "Int32Array";

/// A whole number with narrower limits than its type's.
template <std::int64_t minimum, std::int64_t maximum>
struct BoundedInteger {
    std::int64_t number = minimum;
    operator int() const { return static_cast<int>(number); }
};

/// The input of a bulk call: a flat list with `size` numbers for each item.
template <class Number, std::size_t size>
struct FlatTuples {
    std::vector<Number> numbers;

    /// The results for every item, flat too. `compute` takes an item's numbers, and gives one number or an array.
    template <class Element>
    std::vector<Element> map(auto compute) const {
        std::vector<Element> results;
        results.reserve(numbers.size() / size);
        for (std::size_t first = 0; first < numbers.size(); first += size) {
            const auto result = [&]<std::size_t... index>(std::index_sequence<index...>) {
                return compute(numbers[first + index]...);
            }(std::make_index_sequence<size>());
            if constexpr (std::is_arithmetic_v<decltype(result)>) {
                results.push_back(static_cast<Element>(result));
            } else {
                for (const auto part : result) results.push_back(static_cast<Element>(part));
            }
        }
        return results;
    }
};

}  // namespace leptoscope::package
