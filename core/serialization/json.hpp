// JSON text in and out, without exceptions.
#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "core/support/result.hpp"

namespace leptoscope {

/// Keeps fields in insertion order.
using Json = nlohmann::ordered_json;

/// An empty object with capacity for `field_count` fields. Growing it would copy every value.
Json create_json_object(std::size_t field_count);

/// The error for invalid syntax gives the line and column.
Result<Json> parse_json(std::string_view json_text);
/// `indent` of -1 gives one line.
std::string print_json(const Json& json, int indent);

}  // namespace leptoscope
