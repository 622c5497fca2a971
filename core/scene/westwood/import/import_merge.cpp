#include "core/scene/westwood/import/import_merge.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/scene/westwood/examples.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"

namespace leptoscope::westwood {
namespace {

using ObjectMatches = std::vector<std::optional<std::int32_t>>;

/// For each of `before`, its index in `after`. A map editor renumbers entries as it saves, so they are matched by
/// content: first those that are unchanged, and then, unless `is_exact`, those of one type in order.
ObjectMatches match_objects(std::span<const MapObject> before, std::span<const MapObject> after, bool is_exact) {
    ObjectMatches matches(before.size());
    if (before.empty()) return matches;
    std::vector<bool> is_matched(after.size());
    for (const bool compares_position : {true, false}) {
        const auto make_key = [&](const MapObject& object) {
            const Cell cell = compares_position ? object.cell : Cell{};
            return std::tuple(cell.x, cell.y, compares_position ? object.infantry_spot : 0, object.kind,
                              std::string_view(object.type));
        };
        std::map<decltype(make_key(before[0])), std::vector<std::int32_t>> candidates;
        for (auto index = static_cast<std::int32_t>(after.size()); index-- > 0;) {
            if (!is_matched[index]) candidates[make_key(after[index])].push_back(index);
        }
        for (std::size_t index = 0; index < before.size(); ++index) {
            const auto found = matches[index] ? candidates.end() : candidates.find(make_key(before[index]));
            if (found == candidates.end() || found->second.empty()) continue;
            matches[index] = found->second.back();
            is_matched[found->second.back()] = true;
            found->second.pop_back();
        }
        if (is_exact) break;
    }
    return matches;
}

struct Overlap {
    std::size_t first_count = 0;
    std::size_t second_count = 0;
    std::size_t shared_count = 0;

    bool is_empty() const { return std::min(first_count, second_count) == 0; }
    bool is_majority() const { return !is_empty() && 2 * shared_count >= std::min(first_count, second_count); }
};

/// Counts only the cells that differ from the one before, since any two maps share their plain ground.
Overlap compare_cells(const Map& first, const Map& second) {
    const auto get_content = [](const MapCell& cell) { return std::tuple(cell.tile, cell.level, cell.overlay); };
    const MapSize size = first.size.value;
    const Area area = size.get_area();
    Overlap overlap;
    for (std::int32_t index = 1; index < area.get_cell_count(); ++index) {
        if (!size.contains(area.get_cell(index)) || !size.contains(area.get_cell(index - 1))) continue;
        const bool is_in_first = get_content(first.cells[index]) != get_content(first.cells[index - 1]);
        const bool is_in_second = get_content(second.cells[index]) != get_content(second.cells[index - 1]);
        overlap.first_count += is_in_first ? 1 : 0;
        overlap.second_count += is_in_second ? 1 : 0;
        if (is_in_first && is_in_second && get_content(first.cells[index]) == get_content(second.cells[index])) {
            ++overlap.shared_count;
        }
    }
    return overlap;
}

Position get_map_centre(const Map& map) {
    const std::int32_t middle = (map.size.value.width + map.size.value.height) / 2;
    return get_cell_centre(make_cell(middle, middle));
}

Camera create_map_camera(const Map& map, const Terrain& terrain) {
    const MapSize size = map.size.value;
    const Position centre = get_map_centre(map);
    // The map's size counts cell diagonals of 362 leptons. The remainder is a margin.
    const std::int32_t span = 384 * std::max(size.width, size.height / 2);
    return {.x = centre.x,
            .y = centre.y,
            .height = terrain.get_height_under(centre),
            .span = std::max<std::int32_t>(span, camera_span_bounds.low)};
}

/// Returns the objects that are the user's work: neither a map's, nor an example's that are still unchanged.
std::vector<Object> collect_placed_objects(const Document& document) {
    std::vector<ObjectList> example_lists;
    for (const Example<Scene>& example : get_examples()) example_lists.push_back(example.build().document.objects);
    std::vector<Object> placed;
    for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
        const auto has_object = [&](const ObjectList& list) {
            const Object* original = list.find(object->id);
            return original != nullptr && *original == *object;
        };
        if (!object->map_object_index && std::ranges::none_of(example_lists, has_object)) placed.push_back(*object);
    }
    return placed;
}

/// If any of `objects` is off `terrain`, moves them together, by whole cells, so that the first is at `centre`.
void move_onto_map(std::span<Object> objects, const Terrain& terrain, Position centre) {
    const auto is_off_map = [&](const Object& object) {
        return !terrain.get_ground_under(object.placement.get_position()).is_known();
    };
    if (std::ranges::none_of(objects, is_off_map)) return;
    const Offset shift = centre - get_cell_centre(convert_to_cell(objects.front().placement.get_position()));
    for (Object& object : objects) {
        object.placement.x += shift.x;
        object.placement.y += shift.y;
        if (!is_off_map(object)) continue;
        object.placement.x = centre.x;
        object.placement.y = centre.y;
    }
}

/// Discards the ground and the map objects of `scene`, whose import state is already the new one.
void replace_map(Scene& scene, bool had_map) {
    const Map* map = scene.imported.get_map();
    const Document previous = std::exchange(scene.document, {});
    const View previous_view = std::exchange(scene.view, {});
    Document& document = scene.document;
    document.rule_overrides = previous.rule_overrides;
    document.rules = previous.rules;
    document.are_rules_assumed = previous.are_rules_assumed;
    scene.view.settings.camera_mode = previous_view.settings.camera_mode;
    scene.view.coverage.target = previous_view.coverage.target;

    std::vector<Object> placed = had_map && map ? std::vector<Object>{} : collect_placed_objects(previous);
    if (map) {
        const Terrain terrain = scene.imported.build_terrain();
        move_onto_map(placed, terrain, get_map_centre(*map));
        scene.view.settings.camera = create_map_camera(*map, terrain);
    } else if (!placed.empty()) {
        document.terrain = Terrain(previous.terrain.get_area());
        scene.view.settings.camera = previous_view.settings.camera;
        scene.view.settings.camera.height = 0;
    }
    for (Object& object : placed) {
        if (const Owner* owner = previous.find_owner(object.house)) object.house = *document.add_owner(owner->name);
        const ObjectId id = document.objects.add(std::move(object));
        const Selection& selection = previous_view.selection;
        if (selection.attacker == id) scene.view.selection.attacker = id;
        if (selection.target == id) scene.view.selection.target = id;
    }
}

/// Takes the map's new value unless the user has changed the old one.
template <class Value>
void merge_value(Value& current, const Value& before, const Value& after) {
    if (current == before) current = after;
}

void merge_map_object(Object& object, const Object& before, const Object& after) {
    Placement& placement = object.placement;
    if (placement.get_position() == before.placement.get_position()) {
        placement.x = after.placement.x;
        placement.y = after.placement.y;
        merge_value(placement.on_deck, before.placement.on_deck, after.placement.on_deck);
    }
    merge_value(placement.altitude, before.placement.altitude, after.placement.altitude);
    merge_value(object.facing, before.facing, after.facing);
    merge_value(object.state.is_veteran, before.state.is_veteran, after.state.is_veteran);
    merge_value(object.state.is_elite, before.state.is_elite, after.state.is_elite);
    merge_value(object.house, before.house, after.house);
}

/// The map objects of one reading, with the document's house numbers.
struct MapReading {
    std::span<const MapObject> entries{};
    std::span<const Object> objects{};
    std::vector<House> houses{};

    static MapReading create(Document& document, const ImportState& imported) {
        if (!imported.get_map()) return {};
        return {imported.get_map()->objects, imported.catalog->get_map_objects(),
                merge_owners(document, *imported.catalog)};
    }

    Object create_object(std::size_t index) const {
        Object object = objects[index];
        object.house = houses[std::to_underlying(object.house)];
        return object;
    }
};

/// A type that the files no longer list keeps none of the values that they gave.
void mark_type_missing(Object& object) {
    Object missing;
    missing.type = create_missing_profile(object.type->name, object.get_kind());
    if (object.placement.foundation) missing.placement = {.foundation = Foundation{}, .foundation_unknown = true};
    rebase_object(object, missing);
}

/// Ids are kept, so the selection is too. A map object that the user has removed stays removed.
void merge_objects(Scene& scene, const ImportState& previous) {
    Document& document = scene.document;
    const MapReading before = MapReading::create(document, previous);
    const MapReading after = MapReading::create(document, scene.imported);
    const ObjectMatches matches = match_objects(before.entries, after.entries, false);
    ObjectList merged;
    for (const CopyOnWrite<Object>& current : document.objects.get_all()) {
        Object object = *current;
        const auto index = static_cast<std::size_t>(object.map_object_index.value_or(-1));
        object.map_object_index = index < matches.size() ? matches[index] : std::nullopt;
        if (object.map_object_index) {
            merge_map_object(object, before.create_object(index), after.create_object(*object.map_object_index));
        } else if (index < matches.size()) {
            continue;
        }
        if (!refresh_object(scene.imported, object) && find_imported_object(previous, object))
            mark_type_missing(object);
        merged.add(std::move(object));
    }

    std::vector<bool> is_matched(after.objects.size());
    for (const std::optional<std::int32_t> match : matches) {
        if (match) is_matched[*match] = true;
    }
    for (std::size_t index = 0; index < is_matched.size(); ++index) {
        if (is_matched[index]) continue;
        Object added = after.create_object(index);
        added.id = document.objects.get_next_id();
        merged.add(std::move(added));
    }
    document.objects = std::move(merged);
}

void refresh_profile(const TypeCatalog& catalog, std::optional<SharedProfile>& profile) {
    const TechnoType* type = profile ? catalog.find_type(**profile) : nullptr;
    if (type != nullptr) profile = catalog.get_object(*type).type;
}

/// Without files no override is recorded, so they are converted when the first file is added or the last removed.
void convert_rule_overrides(Document& document, bool had_files, bool has_files) {
    if (!had_files && has_files && !document.are_rules_assumed) {
        record_overrides(RangeRules{}, document.rules, document.rule_overrides);
    }
    if (!had_files || has_files) return;
    document.rules = rebase_rules({}, document.rule_overrides);
    document.are_rules_assumed = document.rule_overrides.empty();
    document.rule_overrides.clear();
    document.unknown_values.clear();
    document.extensions = {};
}

}  // namespace

bool is_same_map(const Map* first, const Map* second) {
    if (first == second || !first || !second) return first == second;
    if (first->size.value.width != second->size.value.width || first->size.value.height != second->size.value.height)
        return false;
    const Overlap cells = compare_cells(*first, *second);
    const ObjectMatches matches = match_objects(first->objects, second->objects, true);
    const Overlap objects{first->objects.size(), second->objects.size(),
                          matches.size() - std::ranges::count(matches, std::optional<std::int32_t>{})};
    if (!cells.is_empty() && !cells.is_majority()) return false;
    if (first->name == second->name) return !cells.is_empty() || objects.is_empty() || objects.is_majority();
    return objects.is_empty() ? cells.is_majority() : objects.is_majority();
}

const Object* find_imported_object(const ImportState& imported, const Object& object) {
    if (!imported.catalog || !object.has_imported_type()) return nullptr;
    const TypeCatalog& catalog = *imported.catalog;
    const auto index = static_cast<std::size_t>(object.map_object_index.value_or(-1));
    if (index < catalog.get_map_objects().size()) return &catalog.get_map_objects()[index];
    const TechnoType* type = catalog.find_type(*object.type);
    return type != nullptr ? &catalog.get_object(*type) : nullptr;
}

bool refresh_object(const ImportState& imported, Object& object) {
    if (!imported.catalog) return false;
    refresh_profile(*imported.catalog, object.occupant);
    refresh_profile(*imported.catalog, object.transport);
    const std::vector<EffectType>& effect_types = imported.catalog->get_rules().effects;
    for (RangeEffect& effect : object.effects) {
        const auto type = std::ranges::find(effect_types, effect.name, &EffectType::name);
        if (type != effect_types.end()) effect.rules = type->values;
    }
    const Object* source = find_imported_object(imported, object);
    if (source == nullptr) return false;
    rebase_object(object, *source);
    object.land_type_mask = source->land_type_mask;
    return true;
}

void adopt_object(const ImportState& imported, Object& object) {
    const Object* source = find_imported_object(imported, object);
    if (source != nullptr) record_overrides(*source, object);
    if (!object.has_imported_type()) object.overrides.clear();
    refresh_object(imported, object);
}

void refresh_rules(Scene& scene) {
    if (!scene.imported.catalog) return;
    const CombatEnvironment& environment = scene.imported.catalog->get_model().get_environment();
    Document& document = scene.document;
    document.game = environment.game;
    document.extensions = environment.extensions;
    document.rules = rebase_rules(environment.rules, document.rule_overrides);
    document.are_rules_assumed = scene.imported.catalog->get_mod().assumes_stock_rules;
    document.unknown_values = environment.unknown_values;
    std::erase_if(document.unknown_values, [&](const UnknownValue& value) {
        return find_override(document.rule_overrides, {FieldGroup::global, value.key}) != nullptr;
    });
}

std::vector<House> merge_owners(Document& document, const TypeCatalog& catalog) {
    std::vector<House> houses{House::unknown};
    for (const Owner& owner : catalog.get_owners()) {
        houses.push_back(document.add_owner(owner.name).value_or(House::unknown));
    }
    for (std::size_t number = 1; number < houses.size(); ++number) {
        if (houses[number] == House::unknown) continue;
        Owner owner = catalog.get_owners()[number - 1];
        for (House& ally : owner.allies) ally = houses[std::to_underlying(ally)];
        document.owners.get_mutable()[std::to_underlying(houses[number]) - 1] = std::move(owner);
    }
    return houses;
}

void refresh_terrain(Scene& scene) {
    Document& document = scene.document;
    document.terrain = document.painted_cells.apply_to(scene.imported.build_terrain(), document.terrain);
    std::vector<Cell> blocked_cells;
    for (const TerrainObject& object : scene.imported.get_map()->terrain_objects) blocked_cells.push_back(object.cell);
    document.blocked_cells = std::move(blocked_cells);
}

Result<> merge_import(Scene& scene, ImportState next) {
    ImportState previous = std::exchange(scene.imported, std::move(next));
    Document& document = scene.document;
    if (is_same_map(previous.get_map(), scene.imported.get_map())) {
        if (previous.catalog && scene.imported.catalog) {
            scene.imported.previous_catalog = previous.catalog;
            scene.imported.previous_document = std::make_shared<const Document>(document);
        }
    } else {
        const Game game = document.game;
        replace_map(scene, previous.get_map() != nullptr);
        document.game = game;
        previous.is_map_hidden = true;
    }
    convert_rule_overrides(document, previous.catalog != nullptr, scene.imported.catalog != nullptr);
    refresh_rules(scene);
    if (const Map* map = scene.imported.get_map()) {
        document.map_name = truncate_name(map->name);
        refresh_terrain(scene);
    }
    merge_objects(scene, previous);

    Object& coverage_target = scene.view.coverage.target.get_mutable();
    if (!refresh_object(scene.imported, coverage_target) && find_imported_object(previous, coverage_target)) {
        mark_type_missing(coverage_target);
    }
    normalize_view(scene);
    if (document.objects.size() > max_objects || document.objects.get_next_id().value - 1 > id_bounds.high) {
        return make_error("With the map's objects the scene would have {}, above the limit of 20,000 objects.",
                          document.objects.size());
    }
    return {};
}

}  // namespace leptoscope::westwood
