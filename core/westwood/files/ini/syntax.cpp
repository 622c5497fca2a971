#include "core/westwood/files/ini/syntax.hpp"

#include <algorithm>
#include <array>

#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

using enum SyntaxIssue::Kind;

constexpr std::size_t max_quoted_bytes = 60;

bool is_utf16(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
    // Without a mark, every second byte of ASCII text is zero.
    const std::string_view prefix = bytes.substr(0, 16);
    const auto breaks_alternation = [](char byte, char next) { return (byte == 0) == (next == 0); };
    return prefix.size() >= 8 && std::ranges::adjacent_find(prefix, breaks_alternation) == prefix.end();
}

/// Real files often have a stray control byte. In binary data about one byte in ten is one.
bool is_binary(std::string_view bytes) {
    const std::string_view prefix = trim_whitespace(bytes).substr(0, 4096);
    const auto is_control = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    return std::cmp_greater(std::ranges::count_if(prefix, is_control), 8 + prefix.size() / 20);
}

/// The keys that modders leave empty in order to clear them.
bool is_often_cleared(std::string_view key) {
    constexpr std::array<std::string_view, 5> suffixes{"Primary", "Secondary", "Elite", "Range", "Projectile"};
    return std::ranges::any_of(suffixes, [&](std::string_view suffix) { return key.ends_with(suffix); });
}

/// `suffix` is the text after a header's `]`. Returns an empty name unless it has the form `:[Parent]`.
std::string_view parse_parent(std::string_view suffix) {
    suffix = suffix.substr(0, suffix.find(';'));
    for (const char expected : {':', '['}) {
        suffix = trim_whitespace(suffix);
        if (!suffix.starts_with(expected)) return {};
        suffix.remove_prefix(1);
    }
    return suffix.contains(']') ? trim_whitespace(take_until(suffix, ']')) : std::string_view{};
}

class Scanner {
public:
    Scanner(std::string_view path, IniSyntax syntax) : document_{path}, syntax_(syntax) {}

    Result<IniDocument> scan(std::string_view bytes) && {
        if (bytes.starts_with(utf8_byte_order_mark)) {
            bytes.remove_prefix(utf8_byte_order_mark.size());
            if (syntax_ != IniSyntax::client) document_.issues.push_back({byte_order_mark, 1, {}});
        }
        const std::string_view body = trim_whitespace(bytes);
        const char terminator = !body.contains('\n') && body.contains('\r') ? '\r' : '\n';
        if (terminator == '\r' && syntax_ != IniSyntax::client) add_issue(carriage_returns);

        const bool is_terminated = bytes.ends_with(terminator);
        while (!bytes.empty()) {
            scan_line(take_until(bytes, terminator));
            if (document_.item_count > max_sections_and_keys) {
                return make_error("{} has more than the limit of 4,000,000 sections and keys.", document_.path);
            }
        }
        if (!is_terminated) document_.unterminated_line = line_number_;
        close_block();
        return std::move(document_);
    }

private:
    void scan_line(std::string_view line) {
        ++line_number_;
        while (line.ends_with('\r')) line.remove_suffix(1);
        if (syntax_ == IniSyntax::client) {
            while (!line.empty() && document_.item_count <= max_sections_and_keys) {
                scan_client_line(take_until(line, '\r'));
            }
            return;
        }
        if (line.contains('\r')) {
            std::erase(document_.normalized_lines.emplace_front(line), '\r');
            line = document_.normalized_lines.front();
        }
        scan_game_line(line);
    }

    void scan_game_line(std::string_view whole_line) {
        const std::size_t limit = syntax_ == IniSyntax::game ? max_line_bytes : whole_line.size();
        const std::string_view line = trim_whitespace(whole_line.substr(0, limit));
        if (line.empty() || line.front() == ';') return;
        if (line.front() == '[' && line.contains(']')) {
            scan_header(line);
            return;
        }
        const std::size_t comment_start = line.find(';');
        if (whole_line.size() > limit && comment_start == std::string_view::npos) {
            const std::string_view dropped = trim_whitespace(whole_line.substr(limit));
            if (!dropped.empty() && dropped.front() != ';') add_issue(truncated_line);
        }
        scan_game_entry(line.substr(0, comment_start));
    }

    void scan_client_line(std::string_view line) {
        line = line.substr(0, line.find(';'));
        if (line.starts_with('[') && line.contains(']')) {
            open_block(line.substr(1, line.find(']') - 1), {});
            return;
        }
        const std::string_view key = trim_whitespace(take_until(line, '='));
        if (block_.source && !key.empty()) add_entry(key, trim_whitespace(line));
    }

    void scan_header(std::string_view line) {
        const std::size_t end = line.find(']');
        const std::string_view name = line.substr(1, end - 1);
        const std::string_view trimmed_name = trim_whitespace(name);
        if (syntax_ == IniSyntax::game && trimmed_name != name) add_issue(padded_name, name);
        open_block(syntax_ == IniSyntax::game ? name : trimmed_name, parse_parent(line.substr(end + 1)));
    }

    void scan_game_entry(std::string_view line) {
        const std::size_t equals_index = line.find('=');
        const std::string_view key = trim_whitespace(line.substr(0, equals_index));
        if (equals_index == std::string_view::npos || key.empty()) {
            if (block_.source && line != "=") add_issue(not_an_entry, line);
            return;
        }
        const std::string_view value = trim_whitespace(line.substr(equals_index + 1));
        if (!block_.source) {
            add_issue(before_first_section, line);
        } else if (!value.empty()) {
            add_entry(key, value);
            if (((key.front() | key.back()) & 0x80) != 0) add_issue(stray_byte, key);
        } else if (is_often_cleared(key)) {
            add_issue(empty_value, key);
        }
    }

    void open_block(std::string_view name, std::string_view parent) {
        close_block();
        block_ = {name, {document_.path, line_number_}, parent, !block_.source};
        if (!parent.empty()) ++document_.item_count;
    }

    void close_block() {
        if (entries_.empty() && block_.parent.empty()) return;
        document_.blocks.push_back(block_);
        document_.blocks.back().entries = entries_;
        entries_.clear();
    }

    void add_entry(std::string_view key, std::string_view value) {
        document_.item_count += entries_.empty() && block_.parent.empty() ? 2 : 1;
        entries_.push_back({key, value, {document_.path, line_number_}, hash_name(key)});
        document_.key_hashes.push_back(entries_.back().key_hash);
    }

    void add_issue(SyntaxIssue::Kind kind, std::string_view text = {}) {
        if (document_.issues.size() == DiagnosticList::max_retained_per_code) {
            ++document_.omitted_issue_count;
            return;
        }
        ++document_.item_count;
        document_.issues.push_back({kind, line_number_, trim_whitespace(text).substr(0, max_quoted_bytes)});
    }

    IniDocument document_;
    IniSyntax syntax_;
    int line_number_ = 0;
    IniBlock block_{};
    std::vector<IniEntry> entries_;  ///< Of `block_`. Reused, so that each block allocates once.
};

void report_syntax_issue(const SyntaxIssue& issue, Source source, DiagnosticList& diagnostics) {
    using enum DiagnosticCode;
    switch (issue.kind) {
        case byte_order_mark:
            return diagnostics.add(line_format, source,
                                   "The file starts with a byte-order mark. It is skipped here, but would hide a "
                                   "section on line 1 from the game.");
        case carriage_returns:
            return diagnostics.add(
                line_format, source,
                "Lines end with a carriage return alone. They are read here, but the game would see one line.");
        case padded_name:
            return diagnostics.add(ignored_section, source, "The spaces around [{}] count as part of its name.",
                                   issue.text);
        case stray_byte:
            return diagnostics.add(ignored_key, source, "The key \"{}\" starts or ends with a non-ASCII byte.",
                                   issue.text);
        case empty_value:
            return diagnostics.add(ignored_key, source, "{}= has no value, so it clears nothing.", issue.text);
        case not_an_entry:
            return diagnostics.add(ignored_line, source,
                                   "\"{}\" is ignored: it is neither a [section] nor a key=value.", issue.text);
        case before_first_section:
            return diagnostics.add(ignored_line, source, "\"{}\" is ignored: it comes before the first section.",
                                   issue.text);
        case truncated_line:
            return diagnostics.add(ignored_line, source, "Only the first {} bytes of this line count.", max_line_bytes);
    }
}

}  // namespace

bool IniDocument::may_have_key(std::string_view key) const {
    return std::ranges::count(key_hashes, hash_name(key)) > 0;
}

Result<IniDocument> scan_ini(const File& file, IniSyntax syntax) {
    if (auto size = check_file_size(file.name, file.bytes.size()); !size) return std::unexpected(size.error());
    if (is_utf16(file.bytes)) {
        return make_error("{} is saved as UTF-16, which the games cannot read. Save it as ANSI or UTF-8.", file.name);
    }
    if (is_binary(file.bytes)) return make_error("{} is not a text file.", file.name);
    return Scanner(file.name, syntax).scan(file.bytes);
}

void report_syntax_issues(const IniDocument& document, DiagnosticList& diagnostics) {
    for (const SyntaxIssue& issue : document.issues)
        report_syntax_issue(issue, {document.path, issue.line}, diagnostics);
    diagnostics.add_omitted(DiagnosticCode::ignored_line, document.omitted_issue_count);
}

const IniEntry* find_last_entry(const IniDocument& document, std::string_view section, std::string_view key) {
    const IniEntry* last = nullptr;
    for (const IniBlock& block : document.blocks) {
        if (block.name != section) continue;
        for (const IniEntry& entry : block.entries) last = entry.key == key ? &entry : last;
    }
    return last;
}

const IniBlock* find_first_block(const IniDocument& document, std::string_view section) {
    const auto found = std::ranges::find(document.blocks, section, &IniBlock::name);
    return found != document.blocks.end() ? &*found : nullptr;
}

}  // namespace leptoscope::westwood
