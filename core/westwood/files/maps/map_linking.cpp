#include "core/westwood/files/maps/map_linking.hpp"

#include <algorithm>

#include "core/westwood/files/rules/section_reader.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_listed_houses = 1'000;

/// Finds a type by its kind and its name, in any letter case.
class TypeIndex {
public:
    explicit TypeIndex(std::span<const TechnoType> types) {
        for (std::size_t index = 0; index < types.size(); ++index) {
            Kind& kind = kinds_[std::to_underlying(types[index].kind)];
            if (kind.names.insert(types[index].name).is_new) kind.type_indexes.push_back(index);
        }
    }

    std::optional<std::size_t> find_type(TechnoKind kind, std::string_view name) const {
        const Kind& types = kinds_[std::to_underlying(kind)];
        return types.names.find(name).transform([&](std::size_t index) { return types.type_indexes[index]; });
    }

private:
    struct Kind {
        NameIndex names{LetterCase::ignored};
        std::vector<std::size_t> type_indexes;
    };
    std::array<Kind, type_list_sections.size()> kinds_;
};

/// The host's level after `upgrade` is fitted at `level`, or nothing if the game drops the upgrade.
std::optional<std::int32_t> fit_upgrade(const Rules& rules, const TechnoType& host, const UpgradeRules& upgrade,
                                        std::int32_t level) {
    const auto is_host = [&](const std::string& name) { return equals_ignoring_case(name, host.name); };
    const bool is_stackable = upgrade.to_level == -1;
    if (std::ranges::none_of(upgrade.hosts, is_host) ||
        (!is_stackable && (upgrade.to_level < 1 || upgrade.to_level > 3)))
        return std::nullopt;
    if (level != 0 && (!is_stackable || level >= host.upgrade.max_level)) return std::nullopt;
    level += is_stackable ? 1 : upgrade.to_level;
    if (!is_host(rules.wall_tower)) level = std::min(level, host.upgrade.max_level);
    return level > 0 ? std::optional(level) : std::nullopt;
}

/// `hsv` is a hue, a saturation and a value, each from 0 to 255.
std::optional<RgbColor> parse_color(std::string_view hsv) {
    const std::vector<std::string_view> fields = split_fields(hsv);
    if (fields.size() < 3) return std::nullopt;
    const auto parse_field = [&](std::size_t index) { return std::clamp(parse_integer(fields[index]).value, 0, 255); };
    // A channel's level is a trapezoid over the six sectors of the hue, each 255 wide.
    const auto compute_channel = [&](std::int32_t sector) {
        const std::int32_t phase = (255 * sector + 6 * parse_field(0)) % (6 * 255);
        const std::int32_t drop = std::clamp(std::min(phase, 4 * 255 - phase), 0, 255);
        return static_cast<std::uint8_t>(parse_field(2) -
                                         (parse_field(2) * parse_field(1) * drop + 255 * 255 / 2) / (255 * 255));
    };
    return RgbColor{compute_channel(5), compute_channel(3), compute_channel(1)};
}

class HouseLinker {
public:
    HouseLinker(RulesContext& context, Map& map) : context_(context), map_(map) {
        const SectionReader colors(context, context.input.layers, "Colors");
        for (std::size_t layer = 0; layer < colors.get_layer_count(); ++layer) {
            for (const IniEntry& entry : colors.get_entries(layer))
                colors_[convert_to_lowercase(entry.key)] = entry.value;
        }
    }

    void link() {
        const Ini& ini = *context_.input.map_layer;
        const std::span<const IniEntry> listed = ini.get_entries("Houses");
        for (const IniEntry& entry : listed.first(std::min(listed.size(), max_listed_houses))) {
            add_house(context_.diagnostics.decode(entry.value), entry.value);
        }
        for (MapObject& object : map_.objects) object.house_index = add_house(object.owner, object.owner);
        for (std::size_t index = 0; index < map_.houses.size(); ++index) read_house(section_names_[index], index);
        if (const IniEntry* player = ini.find("Basic", "Player")) {
            if (const std::optional<std::size_t> index = find_house(player->value))
                map_.houses[*index].is_player = true;
        }
    }

private:
    std::size_t add_house(const std::string& name, std::string_view section_name) {
        const auto [found, is_new] = indexes_.try_emplace(convert_to_lowercase(name), map_.houses.size());
        if (is_new) {
            map_.houses.push_back({name});
            section_names_.push_back(section_name);
        }
        return found->second;
    }

    std::optional<std::size_t> find_house(std::string_view bytes) const {
        const auto found = indexes_.find(convert_to_lowercase(context_.diagnostics.decode(bytes)));
        return found != indexes_.end() ? std::optional(found->second) : std::nullopt;
    }

    void read_house(std::string_view section_name, std::size_t index) {
        MapHouse& house = map_.houses[index];
        const SectionReader reader(context_, context_.input.layers, section_name);
        std::string_view color = reader.read({"Color"}).get_text();
        if (const std::string_view country = reader.read({"Country"}).get_text(); color.empty() && !country.empty()) {
            color = SectionReader(context_, context_.input.layers, country).read({"Color"}).get_text();
        }
        if (const auto found = colors_.find(convert_to_lowercase(color)); found != colors_.end())
            house.color = parse_color(found->second);
        for (const std::string_view name : split_fields(reader.read({"Allies"}).get_text())) {
            const std::optional<std::size_t> ally = find_house(name);
            if (ally && *ally != index && !std::ranges::contains(house.allies, *ally)) house.allies.push_back(*ally);
        }
    }

    RulesContext& context_;
    Map& map_;
    std::map<std::string, std::string_view> colors_;
    std::map<std::string, std::size_t> indexes_;
    std::vector<std::string_view> section_names_;
};

}  // namespace

void link_object_types(RulesContext& context, Map& map) {
    const Rules& rules = context.rules;
    const TypeIndex types(rules.types);
    const bool has_type_lists = context.state.mod.has_role(Role::rules) && rules.missing_path.empty();
    const auto find_type = [&](TechnoKind kind, const std::string& name, Source source) {
        const std::optional<std::size_t> index = types.find_type(kind, name);
        if (!index && has_type_lists) {
            context.diagnostics.add(DiagnosticCode::unlisted_type, source,
                                    "{} is on the map, but not in the rules' [{}].", name,
                                    type_list_sections[std::to_underlying(kind)]);
        }
        return index;
    };
    for (MapObject& object : map.objects) {
        object.type_index = find_type(object.kind, object.type, object.source);
        if (!object.type_index) continue;
        std::int32_t level = 0;
        for (const std::string& name : object.upgrade_names) {
            const std::optional<std::size_t> upgrade = find_type(TechnoKind::building, name, object.source);
            if (!upgrade) continue;
            if (const auto next_level =
                    fit_upgrade(rules, rules.types[*object.type_index], rules.types[*upgrade].upgrade, level)) {
                level = *next_level;
                object.fitted_upgrades.push_back(*upgrade);
            } else if (has_type_lists) {
                context.diagnostics.add(DiagnosticCode::invalid_map_entry, object.source,
                                        "The upgrade {} does not fit this {}, and is left out.", name, object.type);
            }
        }
    }
}

void link_houses(RulesContext& context, Map& map) { HouseLinker(context, map).link(); }

}  // namespace leptoscope::westwood
