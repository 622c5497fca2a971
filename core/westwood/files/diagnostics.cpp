#include "core/westwood/files/diagnostics.hpp"

#include <algorithm>

#include "core/support/text_decoding.hpp"
#include "core/support/utf8.hpp"

namespace leptoscope::westwood {
namespace {

constexpr auto code_names = std::to_array<std::string_view>({
    "unreadable-file",     "missing-file",        "include-cycle",        "inheritance-cycle", "unreadable-value",
    "missing-section",     "invalid-foundation",  "unlisted-type",        "wrong-game",        "ambiguous-repeat",
    "misread-value",       "wrong-case",          "ignored-key",          "ignored-section",   "missing-parent",
    "ignored-inheritance", "replaced-list-entry", "extension-required",   "unmodelled-key",    "short-verses",
    "unknown-armor",       "invalid-map-entry",   "incomplete-map",       "unknown-theater",   "missing-final-newline",
    "undecodable-name",    "line-format",         "repeated-key",         "repeated-section",  "ignored-line",
    "client-processed",    "repeated-include",    "type-without-section", "redundant-key",
});
static_assert(code_names.size() == diagnostic_code_count);

std::optional<std::string> try_decode(std::string_view bytes, std::string_view encoding) {
    const bool is_ascii = std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
    return is_ascii ? std::string(bytes) : decode_text(bytes, encoding);
}

}  // namespace

std::string_view get_code_name(DiagnosticCode code) { return code_names[std::to_underlying(code)]; }

Severity get_severity(DiagnosticCode code) {
    if (code < DiagnosticCode::wrong_game) return Severity::error;
    return code < DiagnosticCode::client_processed ? Severity::warning : Severity::note;
}

std::string_view get_severity_name(Severity severity) {
    constexpr std::array<std::string_view, 3> names{"error", "warning", "note"};
    return names[std::to_underlying(severity)];
}

std::string DiagnosticList::decode(std::string_view bytes) const {
    std::optional<std::string> decoded = try_decode(bytes, encoding_);
    return decoded ? std::move(*decoded) : sanitize_utf8(bytes);
}

std::string DiagnosticList::decode_name(std::string_view bytes, Source source) {
    if (std::optional<std::string> decoded = try_decode(bytes, encoding_)) return std::move(*decoded);
    std::string name = sanitize_utf8(bytes);
    add(DiagnosticCode::undecodable_name, source,
        "The name \"{}\" is not valid {}. Set the text encoding to the one that the file was saved in.", name,
        encoding_);
    return name;
}

std::vector<Diagnostic> DiagnosticList::get_all() const {
    std::vector<Diagnostic> all;
    for (const std::vector<Diagnostic>& retained : retained_) all.insert(all.end(), retained.begin(), retained.end());
    return all;
}

std::size_t DiagnosticList::count() const {
    std::size_t total = 0;
    for (std::size_t code = 0; code < diagnostic_code_count; ++code) total += count(static_cast<DiagnosticCode>(code));
    return total;
}

void DiagnosticList::insert(Diagnostic diagnostic) {
    // A line is read once for each section that inherits it or shares its art.
    const Source source = diagnostic.source;
    if (!seen_.insert(format_text("{}:{}:{}", source.line, source.file, diagnostic.message)).second) return;
    retained_[std::to_underlying(diagnostic.code)].push_back(std::move(diagnostic));
}

}  // namespace leptoscope::westwood
