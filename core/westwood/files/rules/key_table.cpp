#include "core/westwood/files/rules/key_table.hpp"

#include <algorithm>

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_unrecognized_keys = 16;

/// Keys that are known not to change a verdict. The game reads `Range` and `MinimumRange` only on a weapon.
bool is_irrelevant_range_key(std::string_view key) {
    constexpr auto keys =
        std::to_array<std::string_view>({"GuardRange", "ProjectileRange", "OpenTopped.IgnoreRangefinding", "Ranged",
                                         "CloseRange", "DetectDisguiseRange", "Range", "MinimumRange"});
    return key.starts_with("Trajectory.") || key.starts_with("AttachEffect.") ||
           std::ranges::any_of(keys, [&](std::string_view known) { return equals_ignoring_case(known, key); });
}

}  // namespace

void KeyTableBase::add_row(const RulesContext& context, const KeyInfo& info, std::size_t key_index, ValueKind kind) {
    if (info.ini_key.ends_with('*')) key_prefixes_.push_back(info.ini_key.substr(0, info.ini_key.size() - 1));
    ini_keys_.insert(info.ini_key);
    if (info.games.contains(context.game) && context.reads_keys_of(info.extension)) {
        rows_.push_back({{info.ini_key, kind, &info}, key_index});
    }
}

std::vector<std::string_view> KeyTableBase::list_ini_sections() const {
    std::vector<std::string_view> sections;
    for (const Row& row : rows_) {
        if (!std::ranges::contains(sections, row.format.info->ini_section))
            sections.push_back(row.format.info->ini_section);
    }
    return sections;
}

void KeyTableBase::record_reading(const SectionReader& reader, const Row& row, KeyReading reading, bool is_default,
                                  SectionInfo& section) const {
    const KeyInfo& info = *row.format.info;
    if (reading.entry != nullptr) {
        section.sources.push_back({info.json_key, reading.entry->source});
        // An extension may add a value to a stock key, as Phobos adds RANGE to VeteranAbilities.
        if (info.extension != Extension::none && (info.parse == nullptr || !is_default)) {
            RulesContext& context = reader.get_context();
            context.add_evidence(info.extension, reading.entry->source, context.diagnostics.decode(reading.entry->key));
        }
    }
    if (!reading.unknown) return;
    reading.unknown->group = group_;
    reading.unknown->key = info.json_key;
    section.unknown_values.push_back(std::move(*reading.unknown));
}

void KeyTableBase::collapse_unknown_values(SectionInfo& section) const {
    std::vector<UnknownValue>& unknowns = section.unknown_values;
    if (unknowns.empty() || unknowns.size() != rows_.size()) return;
    const auto has_first_cause = [&](const UnknownValue& unknown) {
        return unknown.cause == UnknownCause::missing_file && unknown.name == unknowns.front().name;
    };
    if (!std::ranges::all_of(unknowns, has_first_cause)) return;
    unknowns.resize(1);
    unknowns.front().key.clear();
    unknowns.shrink_to_fit();
}

void KeyTableBase::find_unrecognized_range_keys(const SectionReader& reader, SectionInfo& section) const {
    DiagnosticList& diagnostics = reader.get_context().diagnostics;
    for (std::size_t layer = 0; layer < reader.get_layer_count(); ++layer) {
        for (const IniEntry& entry : reader.get_entries(layer)) {
            if (!entry.key.contains("Range") || ini_keys_.find(entry.key, entry.key_hash) ||
                is_irrelevant_range_key(entry.key) || std::ranges::any_of(key_prefixes_, [&](std::string_view prefix) {
                    return entry.key.starts_with(prefix);
                })) {
                continue;
            }
            diagnostics.add(DiagnosticCode::unmodelled_key, entry.source,
                            "{}={} is not modelled. If an extension reads it here, ranges may differ in the game.",
                            entry.key, entry.value);
            std::vector<std::string>& keys = section.unrecognized_range_keys;
            std::string key = diagnostics.decode(entry.key);
            if (keys.size() < max_unrecognized_keys && !std::ranges::contains(keys, key))
                keys.push_back(std::move(key));
        }
    }
}

}  // namespace leptoscope::westwood
