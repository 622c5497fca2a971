// One store of sections and keys, as views into the bytes of the files that were merged into it.
//
// Names are case-sensitive, as in the games. Repeated sections merge, and a repeated key has its last value at its
// first position.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/file.hpp"
#include "core/westwood/files/diagnostics.hpp"
#include "core/westwood/files/ini/name_index.hpp"

namespace leptoscope::westwood {

/// Bounds the memory that files of very short lines can take. 32 MB of real rules would have half as many.
inline constexpr std::size_t max_sections_and_keys = 4'000'000;

struct IniDocument;
struct IniEntry;

/// Why the game may not read an entry's value: a file that is missing here could override it, or it is a repeat.
struct IniUncertainty {
    std::string missing_path{};  ///< Empty for a repeat.
    Source source{};             ///< The line that names the missing file.
    /// For a repeat: the entry that the retail game finds instead, or null if it finds none.
    const IniEntry* retail_entry = nullptr;
    bool is_section_repeat = false;
};

struct IniEntry {
    std::string_view key;
    std::string_view value;  ///< Never empty: the games skip such a line.
    Source source;
    std::uint32_t key_hash = 0;
    bool is_inherited = false;
    const IniUncertainty* uncertainty = nullptr;
};

/// Views the entries of a file until they have to change, and then copies them.
class IniSection {
public:
    IniSection(std::string_view section_name, Source header) : name(section_name), source(header) {}
    IniSection(IniSection&&) = default;
    IniSection& operator=(IniSection&&) = default;

    std::span<const IniEntry> get_entries() const { return is_owner_ ? owned_ : viewed_; }
    /// A linear search.
    const IniEntry* find_entry(std::string_view key) const;

    std::vector<IniEntry>& get_mutable_entries();
    /// `entries` must outlive the section.
    void append_entries(std::span<const IniEntry> entries);

    std::string_view name;
    Source source;

private:
    std::span<const IniEntry> viewed_;
    std::vector<IniEntry> owned_;
    bool is_owner_ = false;
};

class Ini {
public:
    /// Reads one file by itself, without its includes. `file` must outlive the result. Fails only if it is too large
    /// or is not 8-bit text.
    static Result<Ini> read(const File& file, DiagnosticList& diagnostics);

    std::span<const IniSection> get_sections() const { return sections_; }
    std::span<IniSection> get_sections() { return sections_; }
    const IniSection* find(std::string_view section) const;
    const IniEntry* find(std::string_view section, std::string_view key) const;
    /// The first section whose name equals `section` in any letter case.
    const IniSection* find_ignoring_case(std::string_view section) const;
    /// Empty if the section is absent.
    std::span<const IniEntry> get_entries(std::string_view section) const;

    /// Returns the index of the section, and appends it if it is new.
    std::size_t open_section(std::string_view name, Source source);

    /// If set, a file that is missing could supply any key that is absent here.
    const IniUncertainty* missing_file = nullptr;
    /// The first file's last line if it has no line feed, which makes the retail game drop it.
    Source unterminated_line{};

private:
    std::vector<IniSection> sections_;
    NameIndex names_;
    NameIndex folded_names_{LetterCase::ignored};
    std::vector<std::size_t> first_spellings_;     ///< For each index of `folded_names_`, an index into `sections_`.
    std::shared_ptr<const IniDocument> document_;  ///< Set by `read`. Otherwise a `LayerLoader` owns the documents.
};

}  // namespace leptoscope::westwood
