// Westwood's types as JavaScript sees them.
#pragma once

#include "core/westwood/facing.hpp"
#include "core/westwood/projection.hpp"
#include "core/westwood/reach_map.hpp"
#include "web/package/binding/define.hpp"
#include "web/package/westwood/rules_keys.hpp"

namespace leptoscope::package {

using namespace westwood;

template <>
inline constexpr auto enum_names<Game> = game_keys;
template <>
inline constexpr auto enum_names<Measure> = make_enum_names<Measure::planar>("full", "planar");
template <>
inline constexpr auto enum_names<TechnoKind> =
    make_enum_names<TechnoKind::building>("vehicle", "infantry", "aircraft", "building");

inline void write_value(Output& output, Verdict verdict) { output = get_key(verdict); }

/// The `foundation` of a building whose size the files do not give. Anything that is not a building has null.
inline constexpr std::string_view unknown_foundation_name = "unknown";

template <class Planar>
    requires std::same_as<Planar, Cell> || std::same_as<Planar, Pixel>
void fields(auto& field, Planar& point) {
    field("x", point.x);
    field("y", point.y);
}

template <class Spatial>
    requires std::same_as<Spatial, Position> || std::same_as<Spatial, Offset>
void fields(auto& field, Spatial& point) {
    field("x", point.x);
    field("y", point.y);
    field("z", point.z);
}

void fields(auto& field, Foundation& foundation) {
    field("width", foundation.width);
    field("height", foundation.height);
}

void fields(auto& field, Body& body) {
    fields(field, body.centre);
    field.optional("foundation", body.foundation);
}

/// The `foundation` field of a placement or a probe.
struct FoundationField {
    std::optional<Foundation>& foundation;
    bool& is_unknown;
};

inline void read_value(const Input& input, FoundationField& field) {
    if (!input.get_value().isString()) return read_value(input, field.foundation);
    input.read_enum_index(std::array{unknown_foundation_name});
    field.foundation = Foundation{};
    field.is_unknown = true;
}

template <class Object>
    requires std::same_as<Object, Placement> || std::same_as<Object, Probe>
void fields(FieldReader& field, Object& object) {
    if constexpr (std::same_as<Object, Placement>) {
        field("x", object.x);
        field("y", object.y);
    }
    field.optional("altitude", object.altitude);
    field.optional("onDeck", object.on_deck);
    FoundationField foundation{object.foundation, object.foundation_unknown};
    field.optional("foundation", foundation);
}

template <class Owner>
    requires std::same_as<Owner, Projectile> || std::same_as<Owner, Warhead> || std::same_as<Owner, RangeRules> ||
             std::same_as<Owner, TypeRules>
void fields(auto& field, Owner& owner) {
    visit_rules_keys(field, owner);
}

void fields(auto& field, Weapon& weapon) {
    // The one key that a caller may not omit.
    field("range", weapon.range);
    visit_rules_keys(field, weapon);
    field.optional("projectile", weapon.projectile);
    field.optional("warhead", weapon.warhead);
}

void fields(auto& field, Extensions& extensions) {
    field.optional("ares", extensions.ares);
    field.optional("phobos", extensions.phobos);
    field.optional("vinifera", extensions.vinifera);
}

void fields(auto& field, Mount& mount) {
    field.optional("aircraft", mount.aircraft);
    field.optional("airRangeBonus", mount.air_range_bonus);
    field.optional("garrisoned", mount.garrisoned);
    field.optional("bunkered", mount.bunkered);
    field.optional("openTopped", mount.open_topped);
}

void fields(auto& field, Gun& gun) {
    field("game", gun.game);
    field("weapon", gun.weapon);
    field.optional("rules", gun.rules);
    field.optional("mount", gun.mount);
    field.optional("extensions", gun.extensions);
}

void read_value(const Input& input, Terrain& terrain);
void write_value(Output& output, const Terrain& terrain);

}  // namespace leptoscope::package
