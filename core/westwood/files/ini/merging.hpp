// Merges the blocks of a file into a store of sections, with Ares's `[Child]:[Parent]` and `+=`.
#pragma once

#include "core/westwood/files/ini/syntax.hpp"

namespace leptoscope::westwood {

/// Bounds memory and time, since includes and inheritance can multiply the entries of a small file.
class ReadBudget {
public:
    /// Counts sections and keys that stay in memory. `path` is named in the error.
    Result<> add_stored(std::size_t count, std::string_view path);
    /// Counts keys that are only examined.
    Result<> add_visited(std::size_t count, std::string_view path);

private:
    std::size_t stored_count_ = 0;
    std::size_t visited_count_ = 0;
};

struct MergeOptions {
    /// The retail loader keeps both copies of a repeat in a layer's first file. Every other loader keeps the later.
    bool is_retail_first_file = false;
    /// Ares does not apply `:[Parent]` to the first header of an included file.
    bool is_included = false;
    bool has_ares_syntax = true;
};

/// Ares gives each `+=Name` a unique key.
inline constexpr std::string_view append_key = "+";

/// Keys of `document` override those of `ini`. `document` must outlive `ini`.
Result<> merge_document(Ini& ini, const IniDocument& document, MergeOptions options, ReadBudget& budget,
                        DiagnosticList& diagnostics);

enum class Precedence : std::uint8_t { existing, added };

/// Copies `entries` into `section`. `precedence` decides a key that both have, which keeps its position in `section`.
/// An entry that is copied receives `uncertainty`, unless that is null.
void merge_entries(IniSection& section, std::span<const IniEntry> entries, Precedence precedence,
                   const IniUncertainty* uncertainty = nullptr);

/// Marks every present and absent key of `ini` as one that `missing_file` could override.
Result<> mark_overridable(Ini& ini, const IniUncertainty& missing_file, ReadBudget& budget);

}  // namespace leptoscope::westwood
