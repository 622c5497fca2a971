#pragma once

#include <string>
#include <string_view>

namespace leptoscope {

/// Text that is safe for the screen and for JSON, whatever the bytes. UTF-8 stays as it is; any other byte becomes
/// the Latin-1 character of that number, so names that differ still look different.
std::string sanitize_utf8(std::string_view bytes);

}  // namespace leptoscope
