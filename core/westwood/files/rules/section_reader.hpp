// Reads one section's keys as the games do: layer by layer, keeping the earlier value wherever a key is absent or
// unreadable. It reports what the game would skip in silence, and tracks the values that the files do not settle.
#pragma once

#include <bitset>

#include "core/westwood/files/rules/rules_context.hpp"

namespace leptoscope::westwood {

enum class ValueKind : std::uint8_t {
    boolean,
    integer,
    real,
    cells,  ///< A length that is written in cells.
    text,   ///< Decoded to UTF-8.
    name,   ///< Left as bytes.
};

struct KeyFormat {
    /// A final `*` matches any suffix.
    std::string_view ini_key;
    ValueKind kind = ValueKind::name;
    const KeyInfo* info = nullptr;
    std::uint32_t hash = hash_name(ini_key);
};

struct KeyReading {
    KeyValue value{};
    const IniEntry* entry = nullptr;  ///< The one that set `value`, or null.
    /// Without its group and key.
    std::optional<UnknownValue> unknown{};
    const IniEntry* alternative_entry = nullptr;  ///< The one that gives `unknown->alternative`, or null.

    Source get_source() const { return entry != nullptr ? entry->source : Source{}; }
    std::string_view get_text() const { return entry != nullptr ? entry->value : std::string_view{}; }
};

class SectionReader {
public:
    /// The section may be absent from any layer. `name` must outlive `context`.
    SectionReader(RulesContext& context, Layers layers, std::string_view name, std::size_t first_layer = 0);
    /// Reads the rules layers from the one that first names `name`.
    SectionReader(RulesContext& context, const ListedName& name);

    RulesContext& get_context() const { return context_; }
    std::string_view get_name() const { return name_; }
    /// The first header that is read.
    Source get_source() const;
    std::size_t get_layer_count() const { return layers_.size(); }
    /// Whether a file that is missing could set keys of the section.
    bool has_missing_file() const { return has_missing_file_; }
    /// False only if `read` would change nothing and report nothing.
    bool may_have(const KeyFormat& key) const;

    /// Empty if the layer lacks the section.
    std::span<const IniEntry> get_entries(std::size_t layer_index) const;
    /// For a section whose entries are all in use. Reports their problems.
    std::span<const IniEntry> read_entries(std::size_t layer_index) const;
    /// Reports a spelling in another letter case, and the problems of the entry that it returns.
    const IniEntry* find_entry(std::size_t layer_index, const KeyFormat& key) const;
    void report_use(std::size_t layer_index, const IniEntry& entry) const;
    /// Reports the key if the layer has it.
    void report_ignored(std::size_t layer_index, const KeyFormat& key, const char* reason) const;

    void apply_layer(KeyReading& reading, std::size_t layer_index, const KeyFormat& key) const;
    KeyReading read(const KeyFormat& key, KeyValue initial_value = {}) const;
    std::int32_t read_integer(std::string_view key, std::int32_t default_value) const;
    bool read_bool(std::string_view key, bool default_value) const;

    /// The name under which a verdict refers to an unreadable or ambiguous `entry`.
    std::string format_subject(const IniEntry& entry) const;

private:
    static constexpr std::size_t filter_bits = 1024;

    struct LayerView {
        const Ini* layer = nullptr;  ///< Null before the first layer that is read.
        const IniSection* section = nullptr;
        const IniSection* mismatched_section = nullptr;
    };

    const IniEntry* find_prefixed_entry(std::size_t layer_index, std::string_view prefix) const;
    void apply_uncertainty(KeyReading& reading, const KeyReading& previous, const IniEntry& entry,
                           const KeyFormat& key) const;

    RulesContext& context_;
    std::string_view name_;
    std::vector<LayerView> layers_;
    std::bitset<filter_bits> key_filter_;  ///< Has the bit of every key's hash.
    bool has_missing_file_ = false;
    bool has_dotted_key_ = false;
};

/// The values of a list such as `[VehicleTypes]`, in order over all layers. Stops after more than `max_count`.
NameList read_name_list(RulesContext& context, std::string_view section, std::size_t max_count);

}  // namespace leptoscope::westwood
