#include "core/scene/formats/link_trim.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "core/scene/westwood/coverage_query.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/scene/westwood/overlays.hpp"
#include "core/scene/westwood/serialization.hpp"
#include "core/serialization/packed_archive.hpp"
#include "core/westwood/combat/firing_map.hpp"

namespace leptoscope::westwood {
namespace {

/// 1,800 characters, which leaves room for the site's address.
constexpr std::size_t target_packed_size = 1350;
/// 60,000 characters, within the limit for a link.
constexpr std::size_t max_packed_size = 45'000;
/// In cells. No larger disc of real ground would fit.
constexpr int max_radius = 48;
constexpr int default_radius = 10;

/// The ground that a link carries, as a union of discs.
class TerrainPatch {
public:
    /// Without `keeps_land_types`, only the difference between wet and dry ground is kept.
    TerrainPatch(const Terrain& whole, bool keeps_land_types)
        : whole_(whole), kept_(whole.get_area(), unknown_ground), keeps_land_types_(keeps_land_types) {}

    void add_disc(Position centre, int radius) {
        const Cell middle = convert_to_cell(centre);
        for (int dy = -radius; dy <= radius; ++dy) {
            for (int dx = -radius; dx <= radius; ++dx) {
                if (dx * dx + dy * dy > radius * (radius + 1)) continue;
                const Cell cell = make_cell(middle.x + dx, middle.y + dy);
                Ground ground = whole_.at(cell);
                if (!keeps_land_types_ && !is_wet(ground.land) && ground.land != LandType::shore)
                    ground.land = LandType::clear;
                kept_.set_ground(cell, ground);
            }
        }
    }

    /// The game's walk drifts from the true line by up to a lepton for each cell, and an unknown foundation moves the
    /// line's end by up to three cells.
    void add_line(const Placement& from, const Placement& to) {
        const Offset line = to.get_centre() - from.get_centre();
        const int cell_count =
            std::min(std::max(std::abs(line.x), std::abs(line.y)) / leptons_per_cell, Terrain::max_side) + 1;
        const int radius = 2 + cell_count / 128 + (from.foundation_unknown || to.foundation_unknown ? 3 : 0);
        for (std::int64_t step = 0; step <= cell_count; ++step) {
            add_disc(from.get_centre() +
                         Offset{wrap_to_int32(line.x * step / cell_count), wrap_to_int32(line.y * step / cell_count)},
                     radius);
        }
    }

    const Terrain& get_terrain() const { return kept_; }

private:
    const Terrain& whole_;
    Terrain kept_;
    bool keeps_land_types_;
};

bool is_base_query(const Scene& scene) {
    return scene.view.query_kind == QueryKind::coverage ||
           (scene.view.query_kind == QueryKind::safe_positions && scene.get_attacker());
}

int compute_reach_radius(const Document& document, const Party& attacker, const Party& target) {
    const Leptons reach = compute_firing_bound(create_environment(document), attacker, target);
    return std::min(reach.value / leptons_per_cell + 1, 2 * Terrain::max_side);
}

/// The objects and the ground that a scene's answer reads.
struct Requirements {
    TerrainPatch patch;
    std::set<ObjectId> ids{};
    bool needs_structures = false;

    void add_attacker(const Document& document, const Object& object) {
        ids.insert(object.id);
        needs_structures = needs_structures || is_subject_to_buildings(document, object);
    }
};

Requirements collect_requirements(const Scene& scene) {
    const Document& document = scene.document;
    const bool is_safe_query = scene.view.query_kind == QueryKind::safe_positions;
    Requirements required{{document.terrain, is_safe_query}};
    for (const Object* object : {scene.get_attacker(), scene.get_target()}) {
        if (object == nullptr) continue;
        required.add_attacker(document, *object);
        required.patch.add_disc(object->placement.get_position(), 1);
        required.patch.add_line(scene.get_attacker()->placement, object->placement);
    }
    if (!is_base_query(scene)) return required;

    // The margin covers a foundation on either side, and the drift of the walk.
    constexpr int margin = 7;
    const Party& moved = is_safe_query ? *scene.get_attacker() : *scene.view.coverage.target;
    std::vector<std::pair<Position, int>> firing_discs;
    for (const Object* target : is_safe_query ? list_safe_position_targets(scene) : std::vector<const Object*>{}) {
        // A shot from the highest ground reaches farthest, which a bound from the target's own ground would miss.
        const int radius =
            compute_reach_radius(document, move_to_cell(moved, convert_to_cell(target->placement.get_position())),
                                 *target) +
            document.terrain.get_max_level();
        required.ids.insert(target->id);
        required.patch.add_disc(target->placement.get_centre(), radius + margin);
        firing_discs.emplace_back(target->placement.get_centre(), radius);
    }
    for (const Object* defender : list_defenders(scene, document)) {
        const int radius = compute_reach_radius(document, *defender, moved) + (moved.placement.foundation ? margin : 2);
        required.add_attacker(document, *defender);
        const Position centre = defender->placement.get_centre();
        const bool is_relevant = !is_safe_query || std::ranges::any_of(firing_discs, [&](const auto& disc) {
            return compute_true_length(disc.first - centre, Measure::planar) <=
                   (disc.second + radius + margin) * leptons_per_cell;
        });
        required.patch.add_disc(centre, is_relevant ? radius : 0);
        required.patch.add_disc(defender->placement.get_position(), 0);
    }
    required.needs_structures = required.needs_structures || is_safe_query;
    return required;
}

/// Keeps only what makes `building` an obstacle.
Object reduce_to_obstacle(const Object& building) {
    Object obstacle;
    const TypeRules& rules = building.type->rules;
    TypeProfile type{.kind = TechnoKind::building, .occupied_cells = building.type->occupied_cells};
    type.rules.solid_height = rules.solid_height;
    type.rules.solid_level = rules.solid_level;
    type.rules.is_gate = rules.is_gate;
    for (const UnknownValue& value : building.type->unknown_values) {
        if (value.group != KeyGroup::type || (!value.key.empty() && value.key != "solid_height")) continue;
        type.unknown_values = {{value.cause, value.name, KeyGroup::type, "solid_height"}};
    }
    obstacle.type = std::move(type);
    obstacle.id = building.id;
    obstacle.placement = building.placement;
    obstacle.house = building.house;
    return obstacle;
}

/// Removes the Verses entries of the armours that no object of the link has.
void reduce_verses(SharedProfile& type, const std::set<std::string>& armors) {
    if (type->name.empty()) return;
    for (MountedWeapon& weapon : type.get_mutable().weapons) {
        std::erase_if(weapon.verses, [&](const VersesEntry& entry) { return !armors.contains(entry.armor); });
        std::erase_if(weapon.unknown_values, [&](const UnknownValue& value) {
            return value.group == KeyGroup::verses && !value.key.empty() && !armors.contains(value.key);
        });
    }
}

/// Renumbers the owners of `part` so that it has only those of `objects` and of the view.
void reduce_owners(Scene& part, std::span<Object> objects, bool keeps_owners) {
    std::map<House, House> numbers{{House::unknown, House::unknown}};
    std::vector<Owner> owners;
    const auto renumber = [&](House& house) {
        if (!keeps_owners) house = House::unknown;
        const auto [entry, is_new] = numbers.try_emplace(house, static_cast<House>(owners.size() + 1));
        if (is_new) owners.push_back(*part.document.find_owner(house));
        house = entry->second;
    };
    for (House& house : part.view.coverage.owners) renumber(house);
    for (Object& object : objects) renumber(object.house);
    for (Owner& owner : owners) {
        std::erase_if(owner.allies, [&](House ally) { return !numbers.contains(ally); });
        for (House& ally : owner.allies) ally = numbers[ally];
    }
    part.document.owners = std::move(owners);
}

Scene extract_part(const Scene& whole, const Requirements& required, const Terrain& terrain, LinkContent content) {
    Scene part{whole.document, whole.view};
    Document& document = part.document;
    document.terrain = terrain;
    document.painted_cells = {};
    document.rule_overrides.clear();
    part.view.coverage.shows_changes = false;
    if (!is_base_query(whole)) part.view.coverage = {};
    if (!is_readout_in_link(whole, part.view.settings.pinned_readout_id)) part.view.settings.pinned_readout_id.clear();
    const bool is_safe_query = whole.view.query_kind == QueryKind::safe_positions;
    std::erase_if(document.blocked_cells.get_mutable(),
                  [&](Cell cell) { return !is_safe_query || !terrain.at(cell).is_known(); });

    std::vector<Object> objects;
    for (const CopyOnWrite<Object>& object : whole.document.objects.get_all()) {
        const Placement& placement = object->placement;
        const bool is_on_patch = terrain.get_ground_under(placement.get_position()).is_known() &&
                                 terrain.get_ground_under(placement.get_centre()).is_known();
        const bool is_optional = content == LinkContent::nearby_objects || !object->has_imported_type();
        if (required.ids.contains(object->id) || (is_optional && is_on_patch)) {
            objects.push_back(*object);
        } else if (required.needs_structures && placement.foundation) {
            const Cell origin = convert_to_cell(placement.get_position());
            const Foundation size = placement.foundation_unknown ? Foundation{6, 6} : *placement.foundation;
            const Area area{origin, size.width, size.height};
            bool overlaps_patch = false;
            for (std::int32_t index = 0; index < area.get_cell_count(); ++index)
                overlaps_patch |= terrain.at(area.get_cell(index)).is_known();
            if (overlaps_patch) objects.push_back(reduce_to_obstacle(*object));
        }
    }
    std::set<std::string> armors{TypeRules{}.armor, part.view.coverage.target->type->rules.armor};
    for (const Object& object : objects) armors.insert(object.type->rules.armor);
    reduce_owners(part, objects,
                  is_base_query(whole) || required.needs_structures || content == LinkContent::nearby_objects);
    document.objects = {};
    for (Object& object : objects) {
        object.map_object_index.reset();
        object.overrides.clear();
        if (!is_safe_query || object.id != whole.view.selection.attacker) object.land_type_mask.reset();
        reduce_verses(object.type, armors);
        if (object.occupant) reduce_verses(*object.occupant, armors);
        if (object.transport) object.transport->get_mutable().weapons.clear();
        document.objects.add(std::move(object));
    }
    if (part.view.coverage.target->has_imported_type()) {
        Object& target = part.view.coverage.target.get_mutable();
        target.type.get_mutable().weapons.clear();
        target.overrides.clear();
    }
    normalize_view(part);
    return part;
}

std::size_t measure_packed_size(Scene scene) {
    return write_in_oldest_version<PackedWriter>([&](Archive& archive) { serialize_scene(archive, scene); })
        .get_bytes()
        .size();
}

bool is_threat_overlay(const Scene& scene) {
    return scene.view.overlay.kind == OverlayKind::threat && scene.get_target() != nullptr;
}

Position get_overlay_centre(const Scene& scene) {
    const Object* object = is_threat_overlay(scene) ? scene.get_target() : scene.get_attacker();
    return object ? object->placement.get_centre()
                  : Position{scene.view.settings.camera.x, scene.view.settings.camera.y};
}

/// A camera on another part of the map, or far above it, would show the recipient almost nothing.
void aim_camera(Scene& part, Position focus, int radius) {
    Camera& camera = part.view.settings.camera;
    const Terrain& terrain = part.document.terrain;
    const std::int32_t span = 2 * std::max(radius, default_radius) * leptons_per_cell;
    if (terrain.get_ground_under({camera.x, camera.y}).is_known() && camera.span <= 2 * span) return;
    camera = {.x = focus.x, .y = focus.y, .height = terrain.get_height_under(focus), .span = span};
}

std::string describe_omissions(const Scene& whole, const Scene& part, const std::string& ground) {
    const auto carried_count = static_cast<std::int64_t>(part.document.objects.size());
    const auto omitted_count = static_cast<std::int64_t>(whole.document.objects.size()) - carried_count;
    std::string omitted = "your files";
    if (omitted_count > 0) omitted += (ground.empty() ? " and " : ", ") + format_count(omitted_count, "other object");
    if (!ground.empty()) omitted += " and the rest of the map";
    return format_text("The link has the values of {}{}. It leaves out {}.", format_count(carried_count, "object"),
                       ground.empty() ? "" : ", and the ground " + ground, omitted);
}

TrimmedScene trim_pair(const Scene& scene, LinkContent content) {
    const Requirements required = collect_requirements(scene);
    const Object* attacker = scene.get_attacker();
    const Position focus = get_overlay_centre(scene);
    int radius = default_radius;
    if (attacker != nullptr && attacker->is_armed()) {
        radius =
            std::clamp(compute_reach_radius(scene.document, *attacker, create_overlay_target(scene)), 4, max_radius);
    }
    const auto extract_disc = [&](int disc_radius, LinkContent disc_content) {
        TerrainPatch patch = required.patch;
        patch.add_disc(focus, disc_radius);
        return extract_part(scene, required, patch.get_terrain(), disc_content);
    };
    // Types that alone pass the target size would otherwise leave no ground to look at.
    constexpr std::size_t min_terrain_size = 400;
    const std::size_t budget =
        std::max(target_packed_size, measure_packed_size(extract_disc(0, LinkContent::answer)) + min_terrain_size);
    while (radius > 2 && measure_packed_size(extract_disc(radius, LinkContent::answer)) > budget)
        radius = radius * 3 / 4;
    Scene part = extract_disc(radius, content);
    if (content != LinkContent::answer && measure_packed_size(part) > max_packed_size)
        part = extract_disc(radius, LinkContent::answer);
    aim_camera(part, focus, radius);
    const std::string_view centre = !attacker ? "middle of the view" : is_threat_overlay(scene) ? "target" : "attacker";
    std::string omissions = describe_omissions(scene, part,
                                               format_text("within {} of the {}{}", format_count(radius, "cell"),
                                                           centre, scene.get_target() ? " and along the shot" : ""));
    return {std::move(part), std::move(omissions)};
}

}  // namespace

TrimmedScene trim_for_link(const Scene& scene, LinkContent content) {
    if (!scene.imported.catalog) return {scene};
    const bool has_map = scene.imported.get_map() != nullptr;
    if (has_map && !is_base_query(scene)) return trim_pair(scene, content);

    const Requirements required = collect_requirements(scene);
    Scene part =
        extract_part(scene, required, has_map ? required.patch.get_terrain() : scene.document.terrain, content);
    if (is_base_query(scene) && measure_packed_size(part) > max_packed_size) {
        Scene pair = scene;
        pair.view.query_kind = QueryKind::range;
        TrimmedScene trimmed = trim_for_link(pair, content);
        trimmed.omissions =
            "These defenders do not fit in a link, so it opens on the range query. " + trimmed.omissions;
        return trimmed;
    }
    std::string omissions = describe_omissions(scene, part, has_map ? "within their reach" : "");
    if (scene.view.coverage.shows_changes && scene.imported.previous_document) {
        omissions += " It shows the present coverage, not the changes.";
    }
    return {std::move(part), std::move(omissions)};
}

bool is_readout_in_link(const Scene& scene, std::string_view readout_id) {
    return !scene.imported.catalog || (readout_id != "files" && readout_id != "problems" && readout_id != "sources");
}

}  // namespace leptoscope::westwood
