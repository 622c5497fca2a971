#include "core/scene/westwood/import/tables.hpp"

#include "core/scene/westwood/formatting.hpp"
#include "core/westwood/files/type_values.hpp"
#include "core/westwood/margin.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::array<FlatTerrainSetup, 4> setups{
    {{}, {.target_foundation = Foundation{3, 3}}, {.attacker_level = 4}, {.target_level = 4}}};
/// The first setup has three columns.
constexpr std::size_t reach_column_count = setups.size() + 2;

/// Returns, for each weapon, the names of the types that carry it.
std::vector<std::string> list_weapon_carriers(const Rules& rules) {
    std::vector<std::string> carriers(rules.weapons.size());
    std::vector<const TechnoType*> last_added(rules.weapons.size());
    for (const TechnoType& type : rules.types) {
        for (const WeaponSlot& slot : type.slots) {
            const std::size_t index = *slot.weapon.value;
            if (std::exchange(last_added[index], &type) == &type) continue;
            carriers[index] += format_text("{}{}", carriers[index].empty() ? "" : " ", type.name);
        }
    }
    return carriers;
}

std::vector<std::string> build_reach_columns(const Gun& gun) {
    const Projectile& projectile = gun.weapon.projectile;
    if (gun.game == Game::ts && projectile.arcing && projectile.homing) return {reach_column_count, "depends on Speed"};
    if (gun.is_unlimited()) return {reach_column_count, "unlimited"};
    std::vector<std::string> columns(3, "none");
    if (const std::optional<Leptons> flat = find_max_reach(gun)) {
        columns = {format_text("{}", flat->value), format_decimal(convert_to_cells(*flat), 3),
                   format_text("{}", std::int64_t{flat->value} - gun.weapon.range.value)};
    }
    for (const FlatTerrainSetup& setup : std::span(setups).subspan(1)) {
        const std::optional<Leptons> reach = find_max_reach(gun, setup);
        columns.push_back(reach ? format_text("{}", reach->value) : "none");
    }
    return columns;
}

/// Returns other values that `key` could have: `alternative` if there is one, and otherwise a few that differ widely.
template <class Owner>
std::vector<Owner> list_variants(const Owner& owner, const UnknownValue& unknown) {
    const std::array<KeyValue, 8> samples{false, true, 1, 100, 1.0F, 100.0F, Leptons{0}, whole_cells(100)};
    std::vector<Owner> variants;
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        if (!unknown.key.empty() && key.info.json_key != unknown.key) continue;
        for (const KeyValue& value : unknown.alternative ? std::span(&*unknown.alternative, 1) : std::span(samples)) {
            if (Owner variant = owner; key.set_value(variant, value) && variant != owner) variants.push_back(variant);
        }
    }
    return variants;
}

/// Replaces each of `columns` that another value of `unknown` would change.
void mark_dependent_columns(std::vector<std::string>& columns, const Gun& gun, const UnknownValue& unknown) {
    std::vector<Gun> guns;
    const auto add_variants = [&](auto get_owner) {
        Gun variant = gun;
        for (const auto& owner : list_variants(get_owner(variant), unknown)) {
            get_owner(variant) = owner;
            guns.push_back(variant);
        }
    };
    if (unknown.group == KeyGroup::global) add_variants([](Gun& variant) -> auto& { return variant.rules; });
    if (unknown.group == KeyGroup::weapon) add_variants([](Gun& variant) -> auto& { return variant.weapon; });
    if (unknown.group == KeyGroup::projectile)
        add_variants([](Gun& variant) -> auto& { return variant.weapon.projectile; });
    const auto is_definite = [](const std::string& column) { return !column.starts_with("depends"); };
    for (const Gun& variant : guns) {
        if (std::ranges::none_of(columns, is_definite)) return;
        const std::vector<std::string> other = build_reach_columns(variant);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (is_definite(columns[index]) && other[index] != columns[index]) {
                columns[index] = "depends on " + format_unknown_value(unknown);
            }
        }
    }
}

}  // namespace

Table build_reach_table(const TypeCatalog& catalog, const RangeRules& rules) {
    const Mod& mod = catalog.get_mod();
    Table table{
        format_text("Weapon reach in {}", get_title(mod.game)),
        {"Weapon", "Range (cells)", "Range (leptons)", "MinimumRange (leptons)", "Arcing", "True reach (leptons)",
         "True reach (cells)", "Beyond Range (leptons)", "At a 3x3 building (leptons)", "4 levels down (leptons)",
         "4 levels up, before the cliff walk (leptons)", "Range set at", "Carried by"}};
    const std::vector<std::string> carriers = list_weapon_carriers(mod.rules);
    for (std::size_t index = 0; index < carriers.size(); ++index) {
        const WeaponType& type = mod.rules.weapons[index];
        const MountedWeapon mounted = create_mounted_weapon(mod.rules, type, "Primary");
        const Gun gun{.game = mod.game, .rules = rules, .weapon = mounted.weapon, .extensions = mod.get_extensions()};
        std::vector<std::string> reaches = build_reach_columns(gun);
        for (const auto* values : {&mounted.unknown_values, &catalog.get_model().get_environment().unknown_values}) {
            for (const UnknownValue& unknown : *values) mark_dependent_columns(reaches, gun, unknown);
        }
        std::vector<std::string> row{type.name, format_rules_value(gun.weapon.range),
                                     format_text("{}", gun.weapon.range.value),
                                     format_text("{}", gun.weapon.minimum_range.value), gun.is_arcing() ? "yes" : "no"};
        row.insert(row.end(), reaches.begin(), reaches.end());
        row.insert(row.end(), {format_source(type.find_source("range")), carriers[index]});
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table build_diagnostic_table(const DiagnosticList& diagnostics) {
    Table table{"Problems", {"File", "Line", "Problem", "Severity", "Code"}};
    for (std::size_t index = 0; index < diagnostic_code_count; ++index) {
        const auto code = static_cast<DiagnosticCode>(index);
        const auto add_row = [&](Source source, const std::string& message) {
            table.rows.push_back({std::string(source.file), source.line > 0 ? format_text("{}", source.line) : "",
                                  message, std::string(get_severity_name(get_severity(code))),
                                  std::string(get_code_name(code))});
        };
        for (const Diagnostic& diagnostic : diagnostics.get_retained(code))
            add_row(diagnostic.source, diagnostic.message);
        if (const std::size_t omitted_count = diagnostics.count_omitted(code); omitted_count > 0) {
            add_row({}, format_text("And {} more of this kind.", omitted_count));
        }
    }
    return table;
}

}  // namespace leptoscope::westwood
