#include "web/package/binding/input.hpp"

#include <emscripten/em_js.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

// An exception that unwinds through wasm frames skips their destructors and leaks their stack space. Every operation
// that can run the caller's code (getters, proxies, callbacks) or meet a detached buffer therefore goes through this.
// clang-format off
EM_JS_DEPS(input, "$Emval");
EM_JS(emscripten::EM_VAL, call_catching,
      (emscripten::EM_VAL callee, emscripten::EM_VAL receiver, emscripten::EM_VAL first, emscripten::EM_VAL second,
       bool* has_thrown), {
    try {
        const toValue = Emval.toValue;
        return Emval.toHandle(toValue(callee).call(toValue(receiver), toValue(first), toValue(second)));
    } catch (cause) {
        HEAPU8[has_thrown] = 1;
        return Emval.toHandle(cause instanceof Error ? cause : new Error("An argument threw a value.", { cause }));
    }
});
// clang-format on

namespace leptoscope::package {
namespace {

/// These keep a call well inside wasm's memory.
constexpr std::size_t max_length = std::size_t{1} << 24;
constexpr std::size_t max_string_length = std::size_t{1} << 28;

/// Looked up once, since a lookup costs more than most calls.
struct Builtins {
    val get_property = val::global("Reflect")["get"];
    val is_array = val::global("Array")["isArray"];
    val is_view = val::global("ArrayBuffer")["isView"];
    val is_prototype_of = val::global("Object")["prototype"]["isPrototypeOf"];
    val list_keys = val::global("Object")["keys"];
    val object_type = val("object");
    val function_type = val("function");
};

const Builtins& get_builtins() {
    static const Builtins builtins;
    return builtins;
}

std::string format_number(double number) { return val::global("String")(number).as<std::string>(); }

}  // namespace

val Input::call_guarded(const val& callee, const val& receiver, const val& first, const val& second) const {
    if (has_failed()) return val::undefined();
    bool has_thrown = false;
    val result = val::take_ownership(
        call_catching(callee.as_handle(), receiver.as_handle(), first.as_handle(), second.as_handle(), &has_thrown));
    if (!has_thrown) return result;
    *error_ = std::move(result);
    return val::undefined();
}

val Input::get_property(const val& key) const {
    return is_absent() ? val::undefined() : call_guarded(get_builtins().get_property, val::undefined(), value_, key);
}

Input Input::operator[](const char* key) const {
    Input field(get_property(intern_key(key)), key, *error_);
    field.parent_ = this;
    return field;
}

Input Input::get_element(std::size_t index) const {
    Input item(get_property(val(index)), nullptr, *error_);
    item.parent_ = this;
    item.index_ = index;
    return item;
}

Input Input::replace_value(val value) const {
    Input other = *this;
    other.value_ = std::move(value);
    return other;
}

Input Input::call(const val& first, const val& second) const {
    require_function();
    return replace_value(call_guarded(value_, parent_ != nullptr ? parent_->value_ : val::undefined(), first, second));
}

bool Input::is_array() const { return call_guarded(get_builtins().is_array, val::undefined(), value_).isTrue(); }

bool Input::is_instance(const char* class_name) const {
    return call_guarded(get_builtins().is_prototype_of, val::global(class_name)["prototype"], value_).isTrue();
}

bool Input::read_bool() const {
    return require_type(value_.isTrue() || value_.isFalse(), "true or false") && value_.isTrue();
}

double Input::read_number(double minimum, double maximum) const {
    if (!require_type(value_.isNumber(), "a number")) return minimum;
    const auto number = value_.as<double>();
    if (number >= minimum && number <= maximum) return number;
    fail_range(format_text("must be from {} to {}, not {}", format_number(minimum), format_number(maximum),
                           format_number(number)));
    return minimum;
}

std::int64_t Input::read_integer(std::int64_t minimum, std::int64_t maximum) const {
    const double number = read_number(static_cast<double>(minimum), static_cast<double>(maximum));
    if (number != std::trunc(number)) fail_range(format_text("must be a whole number, not {}", format_number(number)));
    return static_cast<std::int64_t>(number);
}

std::string Input::read_string() const {
    if (!require_type(value_.isString(), "a string")) return {};
    if (value_[intern_key("length")].as<std::size_t>() > max_string_length) {
        fail_range(format_text("is longer than the limit of {} characters", max_string_length));
    }
    // An unpaired surrogate becomes U+FFFD, so that the result is valid UTF-8.
    return has_failed() ? "" : value_.call<std::string>("toWellFormed");
}

Input Input::view_as_bytes() const {
    if (value_.isString()) return replace_value(val::global("TextEncoder").new_().call<val>("encode", value_));
    if (is_instance("ArrayBuffer")) {
        return replace_value(call_guarded(val::global("Reflect")["construct"], val::undefined(),
                                          val::global("Uint8Array"), val::global("Array").call<val>("of", value_)));
    }
    require_type(is_instance("Uint8Array"), "a string, a Uint8Array or an ArrayBuffer");
    return *this;
}

std::string Input::read_bytes(std::size_t max_size) const {
    const Input bytes = view_as_bytes();
    const double size = bytes["length"].read_number(0, std::numeric_limits<double>::max());
    if (size > static_cast<double>(max_size))
        fail_range(format_text("is larger than the limit of {} MB", max_size >> 20));
    if (has_failed()) return {};
    std::string copy(static_cast<std::size_t>(size), '\0');
    bytes.copy_to(val(emscripten::typed_memory_view(copy.size(), copy.data())));
    return copy;
}

void Input::copy_to(const val& typed_array) const { call_guarded(typed_array["set"], typed_array, value_); }

std::size_t Input::read_enum_index(std::span<const std::string_view> names) const {
    const std::string name = read_string();
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    std::string allowed_names;
    for (const std::string_view allowed : names) allowed_names += format_text("\"{}\", ", allowed);
    fail_range(format_text("must be one of {}not \"{}\"", allowed_names, name));
    return 0;
}

std::size_t Input::read_length() const {
    if (!require_type(is_array() || get_builtins().is_view(value_).isTrue(), "an array")) return 0;
    return static_cast<std::size_t>((*this)["length"].read_integer(0, max_length));
}

void Input::require_object() const {
    require_type(!is_absent() && value_.typeOf().strictlyEquals(get_builtins().object_type) && !is_array(),
                 "an object");
}

bool Input::require_function() const {
    return require_type(value_.typeOf().strictlyEquals(get_builtins().function_type), "a function");
}

std::vector<std::string> Input::read_keys() const {
    const val keys = call_guarded(get_builtins().list_keys, val::undefined(), value_);
    return has_failed() ? std::vector<std::string>{} : emscripten::vecFromJSArray<std::string>(keys);
}

void Input::reject_unknown_keys(std::span<const char* const> known_keys) const {
    for (const std::string& key : read_keys()) {
        if (!std::ranges::contains(known_keys, key)) reject_key(key);
    }
}

void Input::reject_key(std::string_view key) const {
    fail("TypeError", format_text("has an unknown field \"{}\"", key));
}

void Input::fail(const char* error_class, std::string_view predicate) const {
    if (!has_failed()) *error_ = val::global(error_class).new_(format_text("{} {}", format_path(), predicate));
}

bool Input::require_type(bool has_type, std::string_view type_description) const {
    if (!has_type) fail("TypeError", format_text("must be {}", type_description));
    return has_type;
}

std::string Input::format_path() const {
    if (parent_ == nullptr) return name_;
    return name_ == nullptr ? format_text("{}[{}]", parent_->format_path(), index_)
                            : format_text("{}.{}", parent_->format_path(), name_);
}

const val& intern_key(const char* key) {
    static std::unordered_map<const char*, val> strings;
    const auto [entry, is_new] = strings.try_emplace(key);
    if (is_new) entry->second = val(key);
    return entry->second;
}

}  // namespace leptoscope::package
