#include "core/westwood/files/rules/armor.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::string_view ts_armors = "none,wood,light,heavy,concrete";
constexpr std::string_view ra2_armors = "none,flak,plate,light,medium,heavy,wood,steel,concrete,special_1,special_2";
constexpr KeyFormat verses_key{"Verses"};
constexpr KeyFormat force_fire_key{"ForceFire"};
constexpr std::string_view force_fire_suffix = ".ForceFire";

/// With a `%`, only the leading integer counts: `0.5%` is 0.
double parse_multiplier(std::string_view entry) {
    entry = trim_whitespace(entry);
    if (entry.contains('%'))
        return parse_integer(entry.substr(0, entry.find_first_not_of("+-0123456789"))).value / 100.0;
    const std::string digits(entry.substr(0, entry.find_first_not_of("+-.0123456789eE")));
    return std::clamp(std::strtod(digits.c_str(), nullptr), -1e9, 1e9);
}

/// Untrimmed, and without empty fields, as `strtok` splits a list.
std::vector<std::string_view> split_tokens(std::string_view list, std::size_t max_count) {
    std::vector<std::string_view> tokens;
    while (!list.empty() && tokens.size() < max_count) {
        if (const std::string_view token = take_until(list, ','); !token.empty()) tokens.push_back(token);
    }
    return tokens;
}

}  // namespace

class ArmorTable::Evaluation {
public:
    /// With `is_retail`, each ambiguous repeat is read as the retail search finds it.
    Evaluation(const ArmorTable& table, const SectionReader& reader, bool is_retail)
        : table_(table), reader_(reader), is_retail_(is_retail), effects_(table.armors_.size()) {
        for (std::size_t layer = 0; layer < reader.get_layer_count(); ++layer) {
            if (reader.get_entries(layer).empty()) continue;
            if (const IniEntry* entry = resolve_repeat(reader.find_entry(layer, verses_key))) apply_verses(*entry);
            if (has_ares_) apply_ares_layer(layer);
            if (has_vinifera_) apply_vinifera_layer(layer);
        }
    }

    VersesEntry get_entry(std::size_t index) const {
        Effect effect = effects_[index];
        // Vinifera falls back on the base armour at look-up. The depth limit cuts cycles.
        std::size_t source = index;
        for (int depth = 0; has_vinifera_ && table_.armors_[source].base_index && depth < 32; ++depth) {
            source = *table_.armors_[source].base_index;
            if (!effect.multiplier) effect.multiplier = effects_[source].multiplier;
            if (!effect.may_fire) effect.may_fire = effects_[source].may_fire;
        }
        const Armor& armor = table_.armors_[source];
        if (has_vinifera_ && !effect.multiplier && !armor.default_entry.empty()) {
            effect.multiplier = parse_multiplier(armor.default_entry);
        }
        return {table_.armors_[index].lowercase_name, effect.multiplier.value_or(1),
                effect.may_fire.value_or(armor.may_fire_by_default)};
    }

    const IniEntry* ambiguous_entry = nullptr;

private:
    const IniEntry* resolve_repeat(const IniEntry* entry) {
        if (entry == nullptr || entry->uncertainty == nullptr || !entry->uncertainty->missing_path.empty())
            return entry;
        ambiguous_entry = entry;
        return is_retail_ ? entry->uncertainty->retail_entry : entry;
    }

    void apply_entry(Effect& effect, std::string_view text) const {
        effect.multiplier = parse_multiplier(text);
        if (!has_ares_) return;
        if (text.contains('%')) {
            effect.may_fire = text != "0%";
        } else if (*effect.multiplier <= 0.001) {
            effect.may_fire = false;
        }
    }

    void apply_verses(const IniEntry& entry) {
        const std::vector<std::string_view> tokens =
            split_tokens(entry.value, has_vinifera_ ? effects_.size() : table_.stock_count_);
        for (std::size_t index = 0; index < tokens.size(); ++index) apply_entry(effects_[index], tokens[index]);
        const ReadState& state = table_.context_.state;
        if (tokens.size() >= table_.stock_count_ || is_retail_ || state.is_active(Extension::vinifera)) return;
        table_.context_.diagnostics.add(DiagnosticCode::short_verses, entry.source,
                                        "Verses has {} of {} entries. The others are left unchanged here.{}",
                                        tokens.size(), table_.stock_count_,
                                        state.is_active(Extension::ares) ? "" : " The stock game may crash.");
    }

    /// The effect for the armour that `name` spells exactly, or null.
    Effect* find_effect(std::size_t layer, std::string_view name) {
        const std::optional<std::size_t> index = table_.names_.find(name);
        if (!index || table_.armors_[*index].name != name || table_.armors_[*index].layer_index > layer) return nullptr;
        return &effects_[*index];
    }

    /// Applies each key that is `prefix`, an armour's name and `suffix`.
    void apply_overrides(std::size_t layer, std::string_view prefix, std::string_view suffix, bool is_flag) {
        for (const IniEntry& line : reader_.get_entries(layer)) {
            if (!line.key.starts_with(prefix) || !line.key.substr(prefix.size()).ends_with(suffix)) continue;
            Effect* effect =
                find_effect(layer, line.key.substr(prefix.size(), line.key.size() - prefix.size() - suffix.size()));
            const IniEntry* entry = effect != nullptr ? resolve_repeat(&line) : nullptr;
            if (entry == nullptr) continue;
            reader_.report_use(layer, line);
            if (!is_flag) {
                apply_entry(*effect, entry->value);
            } else if (const std::optional<bool> flag = parse_bool(entry->value)) {
                effect->may_fire = flag;
            }
        }
    }

    void apply_ares_layer(std::size_t layer) {
        for (std::size_t index = table_.stock_count_; index < effects_.size(); ++index) {
            const Armor& armor = table_.armors_[index];
            if (armor.layer_index > layer || effects_[index].is_initialized) continue;
            if (armor.base_index) {
                effects_[index] = effects_[*armor.base_index];
            } else {
                apply_entry(effects_[index], armor.default_entry);
            }
            effects_[index].is_initialized = true;
        }
        apply_overrides(layer, "Versus.", "", false);
        apply_overrides(layer, "Versus.", force_fire_suffix, true);
    }

    void apply_vinifera_layer(std::size_t layer) {
        if (const IniEntry* entry = resolve_repeat(reader_.find_entry(layer, force_fire_key))) {
            const std::vector<std::string_view> tokens = split_tokens(entry->value, effects_.size());
            for (std::size_t index = 0; index < tokens.size(); ++index) {
                if (const std::optional<bool> flag = parse_bool(trim_whitespace(tokens[index])))
                    effects_[index].may_fire = flag;
            }
        }
        apply_overrides(layer, "Modifier.", "", false);
        apply_overrides(layer, "ForceFire.", "", true);
    }

    const ArmorTable& table_;
    const SectionReader& reader_;
    bool is_retail_;
    bool has_ares_ = table_.context_.state.is_active(Extension::ares);
    bool has_vinifera_ = table_.context_.state.is_active(Extension::vinifera);
    std::vector<Effect> effects_;
};

ArmorTable::ArmorTable(RulesContext& context) : context_(context) {
    for (const std::string_view name : split_fields(context.game == Game::ts ? ts_armors : ra2_armors))
        add_armor(name, 0);
    stock_count_ = armors_.size();
    if (context.state.is_active(Extension::ares)) read_ares_armors();
    if (context.state.is_active(Extension::vinifera)) read_vinifera_armors();
}

bool ArmorTable::add_armor(std::string_view name, std::size_t layer_index) {
    if (armors_.size() > max_armors || !names_.insert(name).is_new) return false;
    armors_.push_back({name, convert_to_lowercase(context_.diagnostics.decode(name)), layer_index});
    lowercase_names_.insert(armors_.back().lowercase_name);
    return true;
}

void ArmorTable::read_ares_armors() {
    const SectionReader reader(context_, context_.input.layers, "ArmorTypes");
    for (std::size_t layer = 0; layer < reader.get_layer_count(); ++layer) {
        for (const IniEntry& entry : reader.read_entries(layer)) {
            const std::optional<std::size_t> base_index = names_.find(entry.value);
            if (!add_armor(entry.key, layer)) continue;
            armors_.back().base_index = base_index;
            armors_.back().default_entry = entry.value;
        }
    }
}

void ArmorTable::read_vinifera_armors() {
    const NameList list = read_name_list(context_, "ArmorTypes", max_armors);
    for (const ListedName& name : list.get_names()) add_armor(name.name, name.layer_index);
    for (Armor& armor : armors_) {
        const SectionReader reader(context_, context_.input.layers, armor.name, armor.layer_index);
        armor.base_index = names_.find(reader.read({"BaseArmor"}).get_text());
        armor.default_entry = reader.read({"Modifier"}).get_text();
        armor.may_fire_by_default = reader.read_bool("ForceFire", true);
    }
}

void ArmorTable::read_verses(const SectionReader& reader, WarheadType& warhead) const {
    context_.add_work(16 * armors_.size(), reader.get_source().file);
    const Evaluation evaluation(*this, reader, false);
    for (std::size_t index = 0; index < armors_.size(); ++index) {
        VersesEntry entry = evaluation.get_entry(index);
        if (entry.multiplier != 1 || !entry.may_fire) warhead.verses.push_back(std::move(entry));
    }

    const KeyReading reading = reader.read(verses_key);
    warhead.verses_source = reading.get_source();
    if (reading.unknown && reading.unknown->cause == UnknownCause::missing_file) {
        warhead.unknown_values.push_back({UnknownCause::missing_file, reading.unknown->name, KeyGroup::verses});
    } else if (evaluation.ambiguous_entry != nullptr) {
        const Evaluation retail(*this, reader, true);
        for (std::size_t index = 0; index < armors_.size(); ++index) {
            const VersesEntry alternative = retail.get_entry(index);
            if (alternative == evaluation.get_entry(index)) continue;
            warhead.unknown_values.push_back(
                {UnknownCause::ambiguous_repeat, reader.format_subject(*evaluation.ambiguous_entry), KeyGroup::verses,
                 alternative.armor,
                 KeyValue(alternative.may_fire ? static_cast<float>(alternative.multiplier) : 0.0F)});
        }
    }
}

}  // namespace leptoscope::westwood
