// Provenance: the file and line that set a value.
#pragma once

#include <string>
#include <string_view>

#include "core/support/text.hpp"

namespace leptoscope::westwood {

/// `file` views the path of a file that outlives it. Line 0 denotes the whole file.
struct Source {
    std::string_view file{};
    int line = 0;

    /// False for a default value, which no file sets.
    explicit operator bool() const { return !file.empty(); }
    bool operator==(const Source&) const = default;
};

/// "rules.ini line 12".
inline std::string format_source(Source source) {
    return source.line == 0 ? std::string(source.file) : format_text("{} line {}", source.file, source.line);
}

template <class Value>
struct Sourced {
    Value value{};
    Source source{};
};

}  // namespace leptoscope::westwood
