// What the game silently ignores or misreads in a set of files.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/westwood/files/source.hpp"

namespace leptoscope::westwood {

enum class Severity : std::uint8_t { error, warning, note };

/// In order of severity. Only the names from `get_code_name` are stable, not the numbers.
enum class DiagnosticCode : std::uint8_t {
    unreadable_file,
    missing_file,
    include_cycle,
    inheritance_cycle,
    unreadable_value,
    missing_section,
    invalid_foundation,
    unlisted_type,

    wrong_game,
    ambiguous_repeat,
    misread_value,
    wrong_case,
    ignored_key,
    ignored_section,
    missing_parent,
    ignored_inheritance,
    replaced_list_entry,
    extension_required,
    unmodelled_key,
    short_verses,
    unknown_armor,
    invalid_map_entry,
    incomplete_map,
    unknown_theater,
    missing_final_newline,
    undecodable_name,
    line_format,
    repeated_key,
    repeated_section,
    ignored_line,

    client_processed,
    repeated_include,
    type_without_section,
    redundant_key,
};
inline constexpr std::size_t diagnostic_code_count = std::to_underlying(DiagnosticCode::redundant_key) + 1;

/// "missing-file".
std::string_view get_code_name(DiagnosticCode code);
Severity get_severity(DiagnosticCode code);
/// "error", "warning" or "note".
std::string_view get_severity_name(Severity severity);

struct Diagnostic {
    DiagnosticCode code{};
    Source source;
    std::string message;  ///< Valid UTF-8.
};

/// Retains a bounded number of diagnostics of each code and counts the rest, so that a flood of one hides no other.
class DiagnosticList {
public:
    static constexpr std::size_t max_retained_per_code = 20'000;

    /// `encoding` is the label with which names from INI files are decoded.
    explicit DiagnosticList(std::string encoding = "utf-8") : encoding_(std::move(encoding)) {}

    /// A `std::string_view` among `arguments` holds bytes of an INI file, and is decoded. Other text must be UTF-8.
    /// A diagnostic equal to an earlier one is dropped.
    template <class... Arguments>
    void add(DiagnosticCode code, Source source, FormatPattern<sizeof...(Arguments)> pattern,
             const Arguments&... arguments) {
        if (get_retained(code).size() == max_retained_per_code) {
            add_omitted(code, 1);
        } else {
            insert({code, source, format_text(pattern, decode_argument(arguments)...)});
        }
    }
    void add_omitted(DiagnosticCode code, std::size_t count) { omitted_counts_[std::to_underlying(code)] += count; }

    /// Converts `bytes` to UTF-8. If they are invalid in the encoding, each invalid byte becomes a Latin-1 character.
    std::string decode(std::string_view bytes) const;
    /// As `decode`, and reports at `source` a name that is invalid in the encoding.
    std::string decode_name(std::string_view bytes, Source source);

    /// Every retained diagnostic, ordered by code.
    std::vector<Diagnostic> get_all() const;
    std::span<const Diagnostic> get_retained(DiagnosticCode code) const { return retained_[std::to_underlying(code)]; }
    std::size_t count_omitted(DiagnosticCode code) const { return omitted_counts_[std::to_underlying(code)]; }
    std::size_t count(DiagnosticCode code) const { return get_retained(code).size() + count_omitted(code); }
    std::size_t count() const;

private:
    template <class Argument>
    decltype(auto) decode_argument(const Argument& argument) const {
        if constexpr (std::is_same_v<Argument, std::string_view>) {
            return decode(argument);
        } else {
            return argument;
        }
    }
    void insert(Diagnostic diagnostic);

    std::string encoding_;
    std::array<std::vector<Diagnostic>, diagnostic_code_count> retained_{};
    std::array<std::size_t, diagnostic_code_count> omitted_counts_{};
    std::set<std::string> seen_;
};

}  // namespace leptoscope::westwood
