// What the readers of types, weapons and terrain rules share.
#pragma once

#include "core/westwood/files/read_state.hpp"

namespace leptoscope::westwood {

/// In reading order.
using Layers = std::span<const Ini* const>;

struct RulesInput {
    Layers layers{};
    const Ini* map_layer = nullptr;  ///< The last of `layers`, if there is a map.
    const Ini* art = nullptr;
    bool is_art_complete = false;
};

/// For each `Extension`, the first thing in the files that needs it.
using ExtensionEvidence = std::array<std::string, 4>;

/// A name that is used as a value, in the spelling that the game meets first.
struct ListedName {
    std::string_view name;
    Source source{};
    std::size_t layer_index = 0;
};

/// Such names match in any letter case, but only the section with the first spelling is read.
class NameList {
public:
    /// Returns the index of the name, which is the last if it is new.
    std::size_t add(ListedName name);
    std::optional<std::size_t> find(std::string_view name) const { return index_.find(name); }
    const std::vector<ListedName>& get_names() const { return names_; }

private:
    NameIndex index_{LetterCase::ignored};
    std::vector<ListedName> names_;
};

class RulesContext {
public:
    RulesContext(ReadState& read_state, RulesInput rules_input, ExtensionEvidence& evidence);

    /// Whether keys of `extension` are read: it patches the mod's game, and has not been switched off.
    bool reads_keys_of(Extension extension) const;
    void add_evidence(Extension extension, Source source, std::string_view key);

    /// The first layer in which `name` reads its section. A layer names it if it is the whole value of any key there.
    std::size_t find_first_layer(const ListedName& name);

    /// Counts the section's keys against the budget. `get_status` reports the result.
    void add_read_section(const IniSection& section);
    void add_work(std::size_t key_count, std::string_view path);
    const Result<>& get_status() const { return status_; }

    void add_case_mismatch(const IniSection& section, std::string_view expected_name);
    /// Reports the mismatched sections that nothing else has read.
    void report_case_mismatches();

    ReadState& state;
    RulesInput input;
    Game game;
    Rules& rules;
    DiagnosticList& diagnostics;

private:
    bool is_named_in(std::size_t layer_index, std::string_view name);

    ExtensionEvidence& evidence_;
    std::vector<std::optional<NameIndex>> layer_values_;  ///< Built on first use.
    std::vector<const IniSection*> read_sections_;
    std::vector<std::pair<const IniSection*, std::string_view>> case_mismatches_;
    Result<> status_;
};

}  // namespace leptoscope::westwood
