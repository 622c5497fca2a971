// CSF string tables, from which Red Alert 2 and Yuri's Revenge take display names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/file.hpp"

namespace leptoscope::westwood {

struct StringTable {
    /// Ares reads a table of this language along with any other.
    static constexpr std::int32_t neutral_language = -1;

    struct Label {
        std::string_view name;
        std::string_view encoded_text;  ///< Of its first string: UTF-16 with every bit inverted.

        /// UTF-8, or nothing if the text is not valid UTF-16.
        std::optional<std::string> decode() const;
    };

    std::int32_t language = 0;
    std::vector<Label> labels{};  ///< In file order.
};

/// The result views `file`.
Result<StringTable> read_string_table(const File& file);

}  // namespace leptoscope::westwood
