// Splits an INI file into blocks and entries, as each of the three parsers does.
//
// The game's parser has two deviations here, both reported: a byte-order mark is skipped, and a file with no line feed
// may end its lines with carriage returns.
#pragma once

#include <forward_list>

#include "core/westwood/files/ini.hpp"

namespace leptoscope::westwood {

inline constexpr std::size_t max_line_bytes = 511;
inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

enum class IniSyntax : std::uint8_t {
    game,
    vinifera,  ///< Trims section names, and has no line limit.
    client,    ///< The CnCNet client's: keeps empty values, and needs `[` in the first column.
};

/// One header and the lines up to the next.
struct IniBlock {
    std::string_view name;
    Source source;
    std::string_view parent{};  ///< Of Ares's `[Child]:[Parent]`.
    bool is_first_header = false;
    std::vector<IniEntry> entries{};
};

struct SyntaxIssue {
    enum class Kind : std::uint8_t {
        byte_order_mark,
        carriage_returns,
        padded_name,
        stray_byte,
        empty_value,
        not_an_entry,
        before_first_section,
        truncated_line,
    };
    Kind kind;
    int line;
    std::string_view text;
};

/// A file as written, with its repeats. A block with neither entries nor a parent is left out.
struct IniDocument {
    std::string_view path;
    std::vector<IniBlock> blocks{};
    std::size_t item_count = 0;  ///< Blocks, entries and issues.
    int unterminated_line = 0;   ///< The number of a last line that has no line feed, or 0.
    std::vector<SyntaxIssue> issues{};
    std::size_t omitted_issue_count = 0;
    /// Lines from which a carriage return was removed, and which therefore cannot view the file.
    std::forward_list<std::string> normalized_lines{};
    /// Of every entry. Searching these is far quicker than visiting the entries.
    std::vector<std::uint32_t> key_hashes{};

    /// False only if no block has `key`.
    bool may_have_key(std::string_view key) const;
};

/// `file` must outlive the result. Fails only if it is too large or is not 8-bit text.
Result<IniDocument> scan_ini(const File& file, IniSyntax syntax);

/// Separate from `scan_ini`, because a file that is only examined must give no diagnostics.
void report_syntax_issues(const IniDocument& document, DiagnosticList& diagnostics);

/// The last entry with `key` in a block named `section`. A linear search.
const IniEntry* find_last_entry(const IniDocument& document, std::string_view section, std::string_view key);
const IniBlock* find_first_block(const IniDocument& document, std::string_view section);

}  // namespace leptoscope::westwood
