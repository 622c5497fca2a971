// What the fuzz targets share.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>
#include <string_view>

#include "core/support/utf8.hpp"

namespace leptoscope::testing {

/// Each target defines this.
void run_fuzz_target(std::span<const std::uint8_t> input);

inline void require_true(bool condition) {
    if (!condition) std::abort();
}

inline void require_utf8(std::string_view text) { require_true(sanitize_utf8(text) == text); }

inline std::string_view view_as_text(std::span<const std::uint8_t> input) {
    return {reinterpret_cast<const char*>(input.data()), input.size()};
}

}  // namespace leptoscope::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name. A target is one file, so this is defined once.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    leptoscope::testing::run_fuzz_target({data, size});
    return 0;
}
