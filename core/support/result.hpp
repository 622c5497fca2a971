// Invalid input is reported as a value with a message that the user can act on. Nothing throws.
#pragma once

#include <expected>
#include <string>

#include "core/support/text.hpp"

namespace leptoscope {

struct Error {
    std::string reason;
};

template <class Value = void>
using Result = std::expected<Value, Error>;

/// `return make_error("Tile ({}, {}) slopes.", x, z);`
template <class... Arguments>
std::unexpected<Error> make_error(FormatPattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    return std::unexpected(Error{format_text(pattern, arguments...)});
}

}  // namespace leptoscope
