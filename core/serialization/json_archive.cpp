#include "core/serialization/json_archive.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/support/base64.hpp"

namespace leptoscope {
namespace {

constexpr std::string_view grid_digits = "0123456789abcdefghijklmnopqrstuvwxyz";

const std::string& get_string(const Json& json) { return json.get_ref<const std::string&>(); }

std::string format_version_requirement(int first_version) {
    return format_text("needs \"version\": {} at the top of the file", first_version);
}

bool read_grid_row(const Json& row, std::span<std::uint8_t> cells, std::string_view digits) {
    if (!row.is_string() || get_string(row).size() != cells.size()) return false;
    const std::string characters = convert_to_lowercase(get_string(row));
    if (characters.find_first_not_of(digits) != std::string::npos) return false;
    std::ranges::transform(characters, cells.begin(), [&](char digit) { return digits.find(digit); });
    return true;
}

}  // namespace

void JsonReader::serialize_bool(std::string_view name, bool& value) {
    if (const Json* found = find_field(name, &Json::is_boolean, "must be true or false")) value = found->get<bool>();
}

std::int64_t JsonWriter::process_integer(std::string_view name, std::int64_t value, Bounds /*bounds*/) {
    add_field(name) = value;
    return value;
}

std::int64_t JsonReader::process_integer(std::string_view name, std::int64_t value, Bounds bounds) {
    const Json* found = find_field(name);
    if (found == nullptr) return value;
    // Read as a double, because some tools write 5 as 5.0.
    const double number = found->is_number() ? found->get<double>() : NAN;
    if (number == std::floor(number) && number >= static_cast<double>(bounds.low) &&
        number <= static_cast<double>(bounds.high)) {
        return static_cast<std::int64_t>(number);
    }
    reject(name, format_text("must be a whole number from {} to {}", bounds.low, bounds.high));
    return value;
}

const EnumCode& JsonWriter::process_enum(std::string_view name, const EnumCode& current,
                                         std::span<const EnumCode> /*codes*/) {
    add_field(name) = std::string(current.key);
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): `current` is an element of `codes`.
    return current;
}

const EnumCode& JsonReader::process_enum(std::string_view name, const EnumCode& current,
                                         std::span<const EnumCode> codes) {
    const Json* found = find_field(name);
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): `current` is an element of `codes`.
    if (found == nullptr) return current;
    const auto match = found->is_string() ? std::ranges::find(codes, get_string(*found), &EnumCode::key) : codes.end();
    if (match != codes.end()) {
        if (match->first_version > get_version()) reject(name, format_version_requirement(match->first_version));
        return *match;
    }

    std::string keys;
    for (const EnumCode& entry : codes) keys += format_text("{}\"{}\"", keys.empty() ? "" : ", ", entry.key);
    reject(name, format_text("must be one of {}", keys));
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): `current` is an element of `codes`.
    return current;
}

bool JsonWriter::process_extension(int first_version, std::string_view /*name*/, bool is_default) {
    return get_version() >= first_version && !is_default;
}

bool JsonReader::process_extension(int first_version, std::string_view name, bool /*is_default*/) {
    if (has_failed() || !stack_.back().node->contains(std::string(name))) return false;
    if (first_version > get_version()) reject(name, format_version_requirement(first_version));
    return !has_failed();
}

void JsonReader::serialize_float(std::string_view name, float& value) {
    const Json* found = find_field(name, &Json::is_number, "must be a number");
    if (found == nullptr) return;
    if (std::abs(found->get<double>()) > std::numeric_limits<float>::max()) return reject(name, "is too large");
    value = static_cast<float>(found->get<double>());
}

void JsonReader::serialize_string(std::string_view name, std::string& value, std::size_t max_bytes) {
    const Json* found = find_field(name, &Json::is_string, "must be a string");
    if (found == nullptr) return;
    if (get_string(*found).size() > max_bytes)
        return reject(name, format_text("is over the limit of {} bytes", max_bytes));
    value = get_string(*found);
}

void JsonWriter::serialize_bytes(std::string_view name, std::string& value, std::size_t /*max_bytes*/) {
    add_field(name) = encode_base64({reinterpret_cast<const std::uint8_t*>(value.data()), value.size()});
}

void JsonReader::serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) {
    const Json* found = find_field(name, &Json::is_string, "must be a string");
    if (found == nullptr) return;
    const std::optional<Bytes> decoded = decode_base64(get_string(*found));
    if (!decoded) return reject(name, "must be base64");
    if (decoded->size() > max_bytes) return reject(name, format_text("is over the limit of {} bytes", max_bytes));
    value.assign(reinterpret_cast<const char*>(decoded->data()), decoded->size());
}

void JsonWriter::serialize_grid(std::string_view name, Grid grid) {
    Json& rows = add_field(name) = Json::array();
    for (std::size_t first = 0; first < grid.cells.size(); first += grid.width) {
        std::string row;
        for (const std::uint8_t cell : grid.cells.subspan(first, grid.width)) row += grid_digits[cell];
        rows.emplace_back(std::move(row));
    }
}

void JsonReader::serialize_grid(std::string_view name, Grid grid) {
    const Json* rows = find_field(name, &Json::is_array, "must be a list of rows");
    if (rows == nullptr) return;
    const std::size_t height = grid.cells.empty() ? 0 : grid.cells.size() / grid.width;
    if (rows->size() != height) return reject(name, format_text("must have {} rows", height));
    const std::string_view digits = grid_digits.substr(0, grid.max_value + 1);
    for (std::size_t row = 0; row < height; ++row) {
        if (read_grid_row((*rows)[row], grid.cells.subspan(row * grid.width, grid.width), digits)) continue;
        return reject(format_text("{}[{}]", name, row),
                      format_text("must be a string of {} digits out of {}", grid.width, digits));
    }
}

bool JsonWriter::serialize_presence(std::string_view name, bool has_value) {
    if (!has_value) add_field(name) = nullptr;
    return has_value;
}

bool JsonReader::serialize_presence(std::string_view name, bool /*has_value*/) {
    const Json* found = find_field(name);
    return found != nullptr && !found->is_null();
}

void JsonReader::enter_record(std::string_view name) {
    stack_.push_back({find_field(name, &Json::is_object, "must be an object"), get_field_path(name)});
}

std::size_t JsonWriter::enter_list(std::string_view name, std::size_t count, std::size_t /*max_items*/) {
    stack_.push_back(&(add_field(name) = Json::array()));
    return count;
}

std::size_t JsonReader::enter_list(std::string_view name, std::size_t /*count*/, std::size_t max_items) {
    const Json* items = find_field(name, &Json::is_array, "must be a list");
    if (items != nullptr && items->size() > max_items)
        reject(name, format_text("is over the limit of {} entries", max_items));
    stack_.push_back({items, get_field_path(name)});
    return has_failed() || items == nullptr ? 0 : items->size();
}

void JsonReader::enter_item(std::size_t index) {
    stack_.push_back({&(*stack_.back().node)[index], format_text("{}[{}]", stack_.back().path, index)});
    if (!stack_.back().node->is_object()) reject("", "must be an object");
}

void JsonReader::leave_scope() {
    const Level& level = stack_.back();
    if (!has_failed() && level.node->is_object()) {
        for (const auto& [name, value] : level.node->get_ref<const Json::object_t&>()) {
            const bool is_known = std::ranges::find(level.fields_read, &value) != level.fields_read.end();
            if (!is_known) reject(name, "is not a known field");
        }
    }
    stack_.pop_back();
}

Result<> JsonReader::finish() {
    leave_scope();
    return get_result();
}

std::string JsonReader::get_field_path(std::string_view name) const {
    const std::string& path = stack_.back().path;
    return format_text("{}{}{}", path, path.empty() || name.empty() ? "" : ".", name);
}

const Json* JsonReader::find_field(std::string_view name) {
    if (has_failed()) return nullptr;
    Level& level = stack_.back();
    const auto found = level.node->find(std::string(name));
    if (found != level.node->end()) return level.fields_read.emplace_back(&*found);
    reject(name, "is missing");
    return nullptr;
}

const Json* JsonReader::find_field(std::string_view name, bool (Json::*is_expected_type)() const noexcept,
                                   std::string_view requirement) {
    const Json* found = find_field(name);
    if (found != nullptr && !(found->*is_expected_type)()) reject(name, requirement);
    return has_failed() ? nullptr : found;
}

}  // namespace leptoscope
