#include "core/westwood/combat/combat_model.hpp"

#include <algorithm>
#include <utility>

#include "core/westwood/files/type_values.hpp"
#include "core/westwood/margin.hpp"

namespace leptoscope::westwood {
namespace {

constexpr House get_house(std::size_t house_index) { return static_cast<House>(house_index + 1); }

bool is_off_map(const Placement& placement, const Terrain& terrain) {
    const auto is_outside = [&](Position position) {
        // Cell numbers wrap at 16 bits, which would bring a far position back onto the map.
        const auto is_too_far = [](std::int32_t coordinate) {
            return coordinate < -max_offset.value || coordinate > max_offset.value;
        };
        return is_too_far(position.x) || is_too_far(position.y) ||
               terrain.get_ground_under(position).presence == Presence::off_map;
    };
    return is_outside(placement.get_position()) || is_outside(placement.get_centre());
}

/// The largest flat terrain, centred between `first` and `second`.
Terrain create_flat_terrain(Position first, Position second) {
    constexpr std::int32_t side = Terrain::max_side;
    const auto get_origin = [](std::int64_t from, std::int64_t to) {
        return static_cast<std::int32_t>(
            std::clamp<std::int64_t>((from + to) / 2 / leptons_per_cell - side / 2, -32768, 32768 - side));
    };
    return Terrain({make_cell(get_origin(first.x, second.x), get_origin(first.y, second.y)), side, side});
}

}  // namespace

CombatModel::CombatModel(const Mod& mod) : environment_(create_combat_environment(mod)), has_map_(mod.map.has_value()) {
    types_.reserve(mod.rules.types.size());
    for (const TechnoType& type : mod.rules.types) {
        type_indices_.try_emplace(convert_to_lowercase(type.name), types_.size());
        types_.emplace_back(create_type_profile(mod, type));
    }
    if (has_map_) {
        add_map_objects(mod);
    } else {
        environment_.terrain = Terrain({{0, 0}, Terrain::max_side, Terrain::max_side});
    }
}

void CombatModel::add_map_objects(const Mod& mod) {
    std::vector<Alliance> alliances;
    for (const MapHouse& house : mod.map->houses) {
        for (const std::size_t ally : house.allies)
            alliances.push_back({get_house(house_names_.size()), get_house(ally)});
        house_names_.push_back(house.name);
    }
    std::vector<Structure> structures;
    map_objects_.reserve(mod.map->objects.size());
    for (const MapObject& object : mod.map->objects) {
        const bool has_own_profile = !object.type_index || !object.upgrade_names.empty();
        Party party{
            .type = has_own_profile ? SharedProfile(create_type_profile(mod, object)) : types_[*object.type_index],
            .state = {.is_veteran = object.is_veteran && !object.is_elite, .is_elite = object.is_elite},
            .house = get_house(object.house_index)};
        party.placement =
            place_type(*party.type, get_cell_centre(object.cell) + infantry_subcell_offsets[object.infantry_spot]);
        party.placement.on_deck = object.is_on_deck;
        // Every other flying type can land.
        if (party.type->rules.is_balloon_hover)
            party.placement.altitude = get_cruising_altitude(environment_.game, environment_.rules, *party.type);
        if (object.kind == TechnoKind::building) structures.push_back(create_structure(party));
        map_objects_.push_back(std::move(party));
    }
    environment_.structures = StructureMap(std::move(structures), std::move(alliances));
}

Result<SharedProfile> CombatModel::find_type(std::string_view name) const {
    const auto entry = type_indices_.find(convert_to_lowercase(name));
    if (entry == type_indices_.end()) return make_error("The rules list no type \"{}\".", name);
    return types_[entry->second];
}

Result<House> CombatModel::find_house(std::string_view owner) const {
    auto name = std::ranges::find(house_names_, owner);
    if (name == house_names_.end())
        name = std::ranges::find(house_names_, convert_to_lowercase(owner),
                                 [](const std::string& house) { return convert_to_lowercase(house); });
    if (name != house_names_.end()) return get_house(static_cast<std::size_t>(name - house_names_.begin()));
    std::string names;
    for (const std::string& house : house_names_) names += (names.empty() ? "" : ", ") + house;
    return make_error("The map has no owner \"{}\". Its owners are: {}.", owner, names.empty() ? "none" : names);
}

Result<Party> CombatModel::create_party(const PartyReference& reference) const {
    if (const auto* index = std::get_if<MapObjectIndex>(&reference)) {
        if (index->value < map_objects_.size()) return map_objects_[index->value];
        return make_error("objectIndex must be below the map's object count, {}; received {}.", map_objects_.size(),
                          index->value);
    }
    const TypeParty& given = std::get<TypeParty>(reference);
    Result<SharedProfile> type = find_type(given.type);
    if (!type) return std::unexpected(type.error());
    Party party{*type, place_type(**type, {given.x, given.y}), given.state};
    party.placement.altitude =
        given.altitude.value_or(get_cruising_altitude(environment_.game, environment_.rules, **type));
    party.placement.on_deck = given.on_deck;
    for (const auto& [name, profile] :
         {std::pair(&given.occupant, &party.occupant), {&given.transport, &party.transport}}) {
        if (name->empty()) continue;
        type = find_type(*name);
        if (!type) return std::unexpected(type.error());
        *profile = *type;
    }
    if (given.owner.empty()) return party;
    const Result<House> house = find_house(given.owner);
    if (!house) return std::unexpected(house.error());
    party.house = *house;
    return party;
}

Result<std::vector<Party>> CombatModel::select_map_objects(std::span<const std::string> owners) const {
    std::vector<House> houses;
    for (const std::string& owner : owners) {
        const Result<House> house = find_house(owner);
        if (!house) return std::unexpected(house.error());
        houses.push_back(*house);
    }
    std::vector<Party> selected;
    for (const Party& object : map_objects_) {
        if (std::ranges::contains(houses, object.house)) selected.push_back(object);
    }
    return selected;
}

Result<ShotEvaluation> evaluate_shot(const CombatModel& model, const PartyReference& attacker,
                                     const PartyReference& target) {
    const Result<Party> first = model.create_party(attacker);
    if (!first) return std::unexpected(first.error());
    const Result<Party> second = model.create_party(target);
    if (!second) return std::unexpected(second.error());

    const CombatEnvironment& environment = model.get_environment();
    const bool is_attacker_off_map = is_off_map(first->placement, environment.terrain);
    if (!is_attacker_off_map && !is_off_map(second->placement, environment.terrain))
        return evaluate_shot(environment, *first, *second);
    if (model.has_map()) {
        // A map may hold a building that overhangs its edge.
        if (std::holds_alternative<MapObjectIndex>(is_attacker_off_map ? attacker : target))
            return evaluate_shot(environment, *first, *second);
        const Placement& placement = (is_attacker_off_map ? first : second)->placement;
        return make_error("The {} at ({}, {}) is off the map.", is_attacker_off_map ? "attacker" : "target",
                          placement.x, placement.y);
    }
    CombatEnvironment moved = environment;
    moved.terrain = create_flat_terrain(first->placement.get_position(), second->placement.get_position());
    if (is_off_map(first->placement, moved.terrain) || is_off_map(second->placement, moved.terrain))
        return make_error(
            "The attacker and the target must be within {} cells of each other, and within {} leptons of (0, 0).",
            Terrain::max_side - 1, max_offset.value);
    return evaluate_shot(moved, *first, *second);
}

Result<Coverage> compute_coverage(const CombatModel& model, std::span<const std::string> owners,
                                  const TypeParty& target) {
    if (!model.has_map()) return make_error("Coverage needs a map, and these files have none.");
    const Result<std::vector<Party>> defenders = model.select_map_objects(owners);
    if (!defenders) return std::unexpected(defenders.error());
    const Result<Party> party = model.create_party(target);
    if (!party) return std::unexpected(party.error());
    return compute_coverage(model.get_environment(), *defenders, *party);
}

}  // namespace leptoscope::westwood
