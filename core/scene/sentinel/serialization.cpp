#include "core/scene/sentinel/serialization.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <vector>

#include "core/scene/sentinel/queries.hpp"
#include "core/sentinel/game/route_table.hpp"
#include "core/sentinel/placement.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {
namespace {

constexpr Bounds slot_bounds{0, slot_count - 1};

void serialize_slot(Archive& archive, std::string_view name, std::optional<Slot>& slot) {
    archive.serialize_optional(name, slot,
                               [&](Slot& value) { archive.serialize_integer(name, value.index, slot_bounds); });
}

void serialize_coordinates(Archive& archive, Tile& tile) {
    archive.serialize_integer("x", tile.x, {0, tiles_per_side - 1});
    archive.serialize_integer("z", tile.z, {0, tiles_per_side - 1});
}

void serialize_tile(Archive& archive, std::string_view name, std::optional<Tile>& tile) {
    archive.serialize_optional(name, tile, [&](Tile& value) {
        archive.serialize_record(name, [&] { serialize_coordinates(archive, value); });
    });
}

void serialize_landscape(Archive& archive, std::optional<LandscapeNumber>& landscape) {
    archive.serialize_optional("landscape", landscape, [&](LandscapeNumber& number) {
        std::string digits = number.format_digits();
        archive.serialize_string("landscape", digits, 15);
        const Result<LandscapeNumber> parsed = LandscapeNumber::parse(digits);
        if (!parsed) return archive.reject("landscape", parsed.error());
        number = *parsed;
    });
}

Terrain serialize_terrain(Archive& archive, const Terrain& terrain, const Terrain& start) {
    if (archive.serialize_shortcut(terrain == start)) return start;
    using Levels = std::array<std::uint8_t, sizeof(CornerGrid)>;
    auto levels = std::bit_cast<Levels>(terrain.get_levels());
    const auto predicted_levels = std::bit_cast<Levels>(start.get_levels());
    archive.serialize_grid("corners", {levels, corners_per_side, max_level, predicted_levels});
    if (std::ranges::min(levels) < min_level) archive.reject("corners", "must have heights from 1 to b");
    return Terrain(std::bit_cast<CornerGrid>(levels));
}

/// An object without the fields that its stack determines.
struct ObjectEntry {
    Slot slot;
    Object object;

    bool operator==(const ObjectEntry&) const = default;
};

std::vector<ObjectEntry> get_object_entries(const World& world) {
    std::vector<ObjectEntry> entries;
    for (const Slot slot : world.list_slots_bottom_up()) {
        const Object& object = world[slot];
        entries.push_back({slot, {object.kind, object.tile, object.facing, object.turn_timing}});
    }
    return entries;
}

void serialize_object(Archive& archive, ObjectEntry& entry) {
    static constexpr auto kind_codes = std::to_array<EnumCode>({{Kind::robot, 0, "robot"},
                                                                {Kind::sentry, 1, "sentry"},
                                                                {Kind::tree, 2, "tree"},
                                                                {Kind::boulder, 3, "boulder"},
                                                                {Kind::meanie, 4, "meanie"},
                                                                {Kind::sentinel, 5, "sentinel"},
                                                                {Kind::tower, 6, "tower"}});
    Object& object = entry.object;
    archive.serialize_integer("slot", entry.slot.index, slot_bounds);
    archive.serialize_enum("kind", object.kind, kind_codes);
    serialize_coordinates(archive, object.tile);
    archive.serialize_integer("facing", object.facing.raw);
    if (!is_watcher(object.kind)) return;
    archive.serialize_integer("turn", object.turn_timing.turn, {-128, 127});
    archive.serialize_integer("delay", object.turn_timing.delay, {5, 63});
}

/// Each stack is listed from the ground up. A link predicts each entry to be the initial world's next.
void serialize_objects(Archive& archive, std::vector<ObjectEntry>& entries, const std::vector<ObjectEntry>& start) {
    if (archive.serialize_shortcut(entries == start)) {
        entries = start;
        return;
    }
    auto prediction = start.begin();
    archive.serialize_list("objects", entries, slot_count, [&](ObjectEntry& entry) {
        if (prediction != start.end() && archive.serialize_shortcut(entry == *prediction)) {
            entry = *prediction;
        } else {
            serialize_object(archive, entry);
        }
        const auto known = std::ranges::find(start, entry.slot, &ObjectEntry::slot);
        if (known != start.end()) prediction = known + 1;
    });
}

/// A link stores the frame as a difference, and an aim by its indices in the aim set or as a repeat of the last.
void serialize_step(Archive& archive, RouteStep& step, const RouteStep& previous) {
    static constexpr auto action_codes = std::to_array<EnumCode>({{Action::tree, 0, "tree", 2},
                                                                  {Action::boulder, 1, "boulder", 2},
                                                                  {Action::robot, 2, "robot", 2},
                                                                  {Action::absorb, 3, "absorb", 2},
                                                                  {Action::transfer, 4, "transfer", 2},
                                                                  {Action::uturn, 5, "uturn", 2},
                                                                  {Action::hyperspace, 6, "hyperspace", 2},
                                                                  {Action::wait, 7, "wait", 2}});
    constexpr int max_short_gap = 1023;
    int gap = step.frame.value - previous.frame.value;
    if (archive.serialize_shortcut(gap >= 0 && gap <= max_short_gap)) {
        archive.serialize_integer("frame", gap, {0, max_short_gap});
        step.frame = {previous.frame.value + gap};
    } else {
        archive.serialize_integer("frame", step.frame.value, {0, max_route_frame.value});
    }
    archive.serialize_enum("action", step.action, action_codes);
    if (archive.serialize_shortcut(step.yaw == previous.yaw && step.pitch == previous.pitch)) {
        step.yaw = previous.yaw;
        step.pitch = previous.pitch;
    } else if (archive.serialize_shortcut(has_valid_aim(step))) {
        int yaw_index = aim_yaws.find_nearest_index(step.yaw);
        int pitch_index = aim_pitches.find_nearest_index(step.pitch);
        archive.serialize_integer("yaw", yaw_index, {0, aim_yaws.get_count() - 1});
        archive.serialize_integer("pitch", pitch_index, {0, aim_pitches.get_count() - 1});
        step.yaw = aim_yaws[yaw_index];
        step.pitch = aim_pitches[pitch_index];
    } else {
        archive.serialize_integer("yaw", step.yaw);
        archive.serialize_integer("pitch", step.pitch);
    }
}

void serialize_steps(Archive& archive, std::vector<RouteStep>& steps) {
    archive.serialize_since(2, "steps", steps, {}, [&] {
        RouteStep previous;
        archive.serialize_list("steps", steps, max_route_step_count, [&](RouteStep& step) {
            serialize_step(archive, step, previous);
            previous = step;
        });
    });
    if (!archive.is_reading() || archive.has_failed()) return;
    if (const Result<> result = validate_route_steps(steps); !result) archive.reject("steps", result.error());
}

void serialize_document(Archive& archive, Document& document) {
    archive.serialize_string("caption", document.caption, max_caption_bytes);
    serialize_landscape(archive, document.landscape);
    const World start = create_initial_world(document.landscape);
    World world(serialize_terrain(archive, document.world->get_terrain(), start.get_terrain()));
    std::vector<ObjectEntry> entries = get_object_entries(*document.world);
    serialize_objects(archive, entries, get_object_entries(start));
    std::optional<Slot> player = document.world->get_player_slot();
    serialize_slot(archive, "player", player);
    serialize_steps(archive, document.steps);
    if (!archive.is_reading() || archive.has_failed()) return;

    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Result<> placed = world.insert_object(entries[index].slot, entries[index].object);
        if (!placed) return archive.reject(format_text("objects[{}]", index), placed.error());
    }
    if (const Result<> chosen = player ? world.set_player(*player) : Result<>{}; !chosen) {
        return archive.reject("player", chosen.error());
    }
    document.world = world;
}

void serialize_stepped_value(Archive& archive, std::string_view name, int& value, SteppedRange range) {
    archive.serialize_integer(name, value, {range.first, range.last});
    if (range.find_nearest(value) == value) return;
    archive.reject(name, format_text("must be one that the controls give: {}, {}, and so on to {}", range[0], range[1],
                                     range.last));
}

void serialize_gaze(Archive& archive, View& view) {
    int pitch = view.aim.pitch.to_signed();
    int facing = view.pan.facing.raw;
    archive.serialize_integer("yaw", view.aim.yaw.raw);
    archive.serialize_integer("pitch", pitch, {-32768, 32767});
    serialize_stepped_value(archive, "facing", facing, sights_facings);
    serialize_stepped_value(archive, "tilt", view.pan.tilt, sights_tilts);
    archive.serialize_bool("may_rise", view.may_rise);
    view.aim.pitch = Angle::from_units(pitch);
    view.pan.facing = Facing::from_units(facing);
}

void serialize_game_view(Archive& archive, GameView& game) {
    archive.serialize_integer("step", game.position.step_count, {0, max_route_step_count});
    archive.serialize_integer("frame", game.position.frame.value, {0, max_route_frame.value});
    archive.serialize_integer("pace", game.pace, {min_pace, max_pace});
    archive.serialize_bool("real_time", game.is_real_time);
}

void serialize_gaze_origin(Archive& archive, RobotStack& origin) {
    serialize_coordinates(archive, origin.tile);
    archive.serialize_integer("boulders", origin.boulder_count, {0, max_boulder_count});
}

void serialize_view(Archive& archive, View& view) {
    std::vector<EnumCode> query_codes;
    for (const QueryDescriptor& query : get_queries()) {
        query_codes.emplace_back(query.kind, query.code, query.key, query.first_version);
    }
    leptoscope::serialize_view_settings(archive, view.settings);
    archive.serialize_enum("question", view.query_kind, query_codes);
    serialize_slot(archive, "viewer", view.viewer);
    serialize_slot(archive, "selected", view.selected);
    serialize_slot(archive, "watcher", view.watcher_filter);
    serialize_tile(archive, "picked", view.picked_tile);
    serialize_tile(archive, "goal", view.goal);
    archive.serialize_optional("boulders", view.hypothetical_boulders, [&](int& boulders) {
        archive.serialize_integer("boulders", boulders, {0, max_boulder_count});
    });
    archive.serialize_record("gaze", [&] { serialize_gaze(archive, view); });
    archive.serialize_integer("frame", view.playhead.value, {0, max_timeline_frame.value});
    archive.serialize_bool("hit_volumes", view.shows_hit_volumes);
    archive.serialize_since(2, "measured_from", view.measurement_origin, {},
                            [&] { serialize_slot(archive, "measured_from", view.measurement_origin); });
    archive.serialize_since(2, "gaze_from", view.gaze_origin, {}, [&] {
        archive.serialize_optional("gaze_from", view.gaze_origin, [&](RobotStack& origin) {
            archive.serialize_record("gaze_from", [&] { serialize_gaze_origin(archive, origin); });
        });
    });
    archive.serialize_since(2, "game", view.game, {}, [&] {
        archive.serialize_record("game", [&] { serialize_game_view(archive, view.game); });
    });
}

}  // namespace

void serialize_scene(Archive& archive, Scene& scene) {
    archive.serialize_record("document", [&] { serialize_document(archive, scene.document); });
    archive.serialize_record("view", [&] { serialize_view(archive, scene.view); });
    if (archive.is_reading() && !archive.has_failed()) normalize_view(scene);
}

}  // namespace leptoscope::sentinel
