// The texts of a mod's string tables, and the display names that types take from them.
#pragma once

#include "core/westwood/files/archives/string_table.hpp"
#include "core/westwood/files/read_state.hpp"

namespace leptoscope::westwood {

class StringLookup {
public:
    /// Reads the game's table and then Ares's, and adds them to the files in use. Tiberian Sun has none.
    explicit StringLookup(ReadState& state);

    /// `label` matches in any letter case. Nothing if it is absent or its text is empty.
    std::optional<std::string> find_text(std::string_view label) const;

private:
    /// Skips a table unless it is neutral or has `required_language`. Returns its language if it was added.
    std::optional<std::int32_t> add_table(std::string_view name, std::optional<std::int32_t> required_language);

    ReadState& state_;
    NameIndex names_{LetterCase::ignored};
    std::vector<StringTable::Label> labels_;  ///< Indexed by `names_`.
};

void assign_display_names(const StringLookup& strings, std::span<TechnoType> types);

}  // namespace leptoscope::westwood
