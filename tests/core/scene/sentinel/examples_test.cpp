// Every number in every caption is recomputed by the engine, and each action that a caption suggests is tested.
#include "core/scene/sentinel/examples.hpp"

#include <functional>
#include <map>

#include "core/scene/sentinel/formatting.hpp"
#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "core/sentinel/visibility_explanation.hpp"
#include "tests/core/scene/sentinel/scene_helpers.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

/// The numbers of a text, in order and separated by spaces.
std::string extract_numbers(std::string_view text) {
    const auto is_digit = [&](std::size_t index) {
        return index < text.size() && text[index] >= '0' && text[index] <= '9';
    };
    std::string numbers;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (is_digit(index) || ((text[index] == '-' || text[index] == '.') && is_digit(index + 1))) {
            numbers += text[index];
        } else if (!numbers.empty() && numbers.back() != ' ') {
            numbers += ' ';
        }
    }
    return std::string(trim_whitespace(numbers));
}

template <class... Values>
std::string join_values(const Values&... values) {
    return (format_text("{} ", values) + ...);
}

MarchResult march_gaze(const Scene& scene) { return march_ray(scene.get_world(), get_gaze_ray(scene)); }

MarchResult march_gaze(Scene& scene, int yaw, int pitch, RayOutcome outcome) {
    scene.view.aim = make_aim(yaw, pitch);
    CHECK(march_gaze(scene).outcome == outcome);
    return march_gaze(scene);
}

MarchResult march_gaze(const Scene& scene, RayOutcome outcome) {
    CHECK(march_gaze(scene).outcome == outcome);
    return march_gaze(scene);
}

std::string height(const MarchResult& march) { return format_decimal(march.last_sample.position.y.to_tiles(), 3); }
int pitch(const Scene& scene) { return scene.view.aim.pitch.to_signed(); }
int level(const Scene& scene, Tile tile) { return scene.get_world().get_terrain().get_tile_level(tile); }
const Object& get_viewer(const Scene& scene) { return scene.get_world()[*scene.view.viewer]; }

bool can_hit(const Scene& scene, int boulders, Tile tile) {
    return explain_visibility(*create_placement(scene.get_world(), get_viewer(scene).tile, boulders), tile)
               .visibility == Visibility::visible;
}

VisibilityCheck check_from_sentinel(const Scene& scene, bool stale = false) {
    return check_visibility(scene.get_world(),
                            {.viewer = {0}, .target = *scene.view.viewer, .arc = full_circle_arc, .stale_bit = stale});
}

bool is_player_locked(const Scene& scene) {
    return record_timeline(Game(scene.get_world()), {}, {8000}).find_player_lock() != nullptr;
}

using Claims = std::map<std::string_view, std::function<std::string(Scene&)>>;

Claims get_query_claims() {
    return {
        {"what-can-i-see", [](Scene&) { return ""; }},
        {"play-the-game", [](Scene&) { return ""; }},
        {"next-move", [](Scene&) { return ""; }},
        {"best-vantage",
         [](Scene& scene) {
             const BoulderMap map = *compute_vantage(scene.get_world(), *get_goal_tile(scene));
             std::map<int, int> tiles;
             for (const Tile tile : every_tile) ++tiles[map[tile].value_or(99)];
             return join_values(get_title(scene), tiles.begin()->first, tiles.begin()->second);
         }},
        {"first-watched",
         [](Scene& scene) {
             const Timeline timeline = record_timeline(Game(scene.get_world()), {}, {8000});
             const GameEvent& lock = *timeline.find_player_lock();
             return join_values(get_title(scene), format_tile(scene.get_world()[*lock.watcher].tile),
                                format_seconds(*timeline.find_arc_arrival(*lock.watcher, lock.object.tile)));
         }},
    };
}

Claims get_coordinate_claims() {
    return {
        {"left-handed-axes",
         [](Scene&) { return join_values(tiles_per_side, tiles_per_side, corners_per_side, corners_per_side); }},
        {"whole-levels",
         [](Scene& scene) {
             for (int x = 0; x <= 3; ++x) {
                 CHECK(scene.get_world().get_terrain().is_flat({x, 1}));
                 CHECK_FALSE(scene.get_world().get_terrain().is_flat({x, 0}));
             }
             return join_values("(0, 1)", format_tile(*scene.view.picked_tile), level(scene, {0, 1}));
         }},
        {"hi-lo-bot",
         [](Scene& scene) {
             const Position eye = get_viewer(scene).get_eye_position();
             return join_values(format_tile(eye.get_tile()), format_decimal(eye.x.to_tiles(), 3),
                                format_coordinate_bytes(eye.x), format_coordinate_bytes(eye.z));
         }},
        {"eye-height",
         [](Scene& scene) {
             const Tile tile = *scene.view.picked_tile;
             const int ground = level(scene, get_viewer(scene).tile);
             CHECK_FALSE(can_hit(scene, 0, tile));
             CHECK(can_hit(scene, 1, tile));
             return join_values(format_height(get_viewer(scene).y - Height::from_level(ground)), ground,
                                format_tile(tile), level(scene, tile));
         }},
        {"boulder-height",
         [](Scene& scene) {
             const Height ground = Height::from_level(level(scene, get_viewer(scene).tile));
             CHECK(can_hit(scene, 1, *scene.view.picked_tile));
             return join_values(format_height(get_viewer(scene).get_foot_height() - ground),
                                format_height(get_viewer(scene).y - ground), format_tile(*scene.view.picked_tile));
         }},
        {"boulder-side",
         [](Scene& scene) {
             const Sample last = march_gaze(scene, RayOutcome::hit).last_sample;
             CHECK(last.surface.material == Material::boulder);
             return join_values(format_height(last.surface.tolerance), last.surface.tolerance.value,
                                format_height(last.get_depth()));
         }},
        {"tower-side",
         [](Scene& scene) {
             const Sample last = march_gaze(scene, RayOutcome::too_deep).last_sample;
             CHECK(last.surface.material == Material::tower);
             const int required_count =
                 *(*gaze_heights(scene.get_world(), get_viewer(scene).tile))[last.position.get_tile()];
             return join_values(format_height(last.surface.tolerance), last.surface.tolerance.value,
                                format_height(last.get_depth()), required_count);
         }},
        {"tile-side",
         [](Scene& scene) {
             const MarchResult hit = march_gaze(scene, RayOutcome::hit);
             CHECK((hit.last_sample.position + hit.step * -1).get_tile() != hit.get_tile());
             return join_values(format_height(hit.last_sample.get_depth()), format_tile(hit.get_tile()));
         }},
    };
}

Claims get_gaze_claims() {
    return {
        {"hollow-tiles",
         [](Scene& scene) {
             const MarchResult hit = march_gaze(scene, RayOutcome::hit);
             const std::vector<TileCrossing> crossings =
                 group_samples_by_tile(collect_samples(scene.get_world(), get_gaze_ray(scene)));
             const Tile tunnel{21, 13};
             CHECK(std::ranges::count(crossings, tunnel, &TileCrossing::tile) == 1);
             CHECK(is_irregular(scene.get_world().get_terrain().get_shape(tunnel)));
             return join_values(format_tile(tunnel), format_tile(hit.get_tile()), height(hit),
                                level(scene, hit.get_tile()));
         }},
        {"soft-own-tile",
         [](Scene& scene) {
             const MarchResult hit = march_gaze(scene, RayOutcome::hit);
             const MarchResult miss = march_gaze(scene, 8192, pitch(scene), RayOutcome::too_deep);
             CHECK(miss.get_tile() == get_viewer(scene).tile);
             return join_values(format_height(miss.last_sample.surface.tolerance), format_tile(hit.get_tile()),
                                height(hit), scene.view.aim.yaw.raw);
         }},
        {"rising-gaze",
         [](Scene& scene) {
             march_gaze(scene, RayOutcome::rising);
             scene.view.may_rise = true;
             return format_tile(march_gaze(scene, RayOutcome::hit).get_tile());
         }},
        {"boulder-from-below",
         [](Scene& scene) {
             const MarchResult hit = march_gaze(scene, RayOutcome::hit);
             require_edit(scene, RemoveObject{*hit.last_sample.surface.object});
             march_gaze(scene, RayOutcome::left_map);
             return format_tile(hit.get_tile());
         }},
        {"top-boulder",
         [](Scene& scene) {
             const MarchResult miss = march_gaze(scene, RayOutcome::too_deep);
             CHECK(march_gaze(scene, 0, 4608, RayOutcome::hit).get_tile() == miss.get_tile());
             return join_values(format_tile(miss.get_tile()), format_height(miss.last_sample.get_depth()),
                                pitch(scene));
         }},
        {"dead-rim",
         [](Scene& scene) {
             const MarchResult miss = march_gaze(scene, RayOutcome::rim);
             Scene bare = scene;
             require_edit(bare, RemoveObject{*miss.last_sample.surface.rim});
             CHECK(march_gaze(scene, 32768, -1360, RayOutcome::hit).get_tile() == miss.get_tile());
             return join_values(format_tile(march_gaze(bare, RayOutcome::hit).get_tile()), pitch(scene));
         }},
        {"tower-sliver",
         [](Scene& scene) {
             const MarchResult hit = march_gaze(scene, RayOutcome::hit);
             const MarchResult miss = march_gaze(scene, 0, -2880, RayOutcome::too_deep);
             return join_values(height(hit), format_height(hit.last_sample.surface.height), pitch(scene), height(miss));
         }},
        {"blind-cone",
         [](Scene& scene) {
             int hidden_count = 0;
             while (can_hit(scene, hidden_count, *scene.view.picked_tile)) ++hidden_count;
             CHECK(scene.view.hypothetical_boulders == hidden_count);
             return join_values(format_degrees(aim_pitches.first * 360.0 / 65536), format_tile(*scene.view.picked_tile),
                                0, hidden_count - 1, hidden_count);
         }},
    };
}

Claims get_watcher_claims() {
    return {
        {"tree-cover",
         [](Scene& scene) {
             const VisibilityCheck check = check_from_sentinel(scene);
             CHECK(check.get_exposure() == Exposure::full);
             CHECK_FALSE(is_player_locked(scene));
             const Tile tree = scene.get_world()[*check.get_screening_tree()].tile;
             require_edit(scene, RemoveObject{*check.get_screening_tree()});
             CHECK(is_player_locked(scene));
             return join_values(format_tile(get_viewer(scene).tile), format_tile(tree));
         }},
        {"reaching-is-seeing",
         [](Scene& scene) {
             const VisibilityCheck check = check_visibility(scene.get_world(), *get_measurement_request(scene));
             CHECK(check.get_exposure() == Exposure::full);
             CHECK(check.foot->march.outcome == RayOutcome::too_deep);
             return join_values(format_height(check.foot->march.last_sample.get_depth()),
                                format_tile(check.foot->march.get_tile()));
         }},
        {"partial-exposure",
         [](Scene& scene) {
             const VisibilityCheck check = check_from_sentinel(scene);
             CHECK(check.get_exposure() == Exposure::partial);
             return join_values(format_tile(get_viewer(scene).tile), format_tile(check.foot->march.get_tile()));
         }},
        {"leftover-bit",
         [](Scene& scene) {
             const VisibilityCheck clear = check_from_sentinel(scene);
             const VisibilityCheck set = check_from_sentinel(scene, true);
             CHECK(clear.get_exposure() == Exposure::partial);
             CHECK(set.get_exposure() == Exposure::hidden);
             CHECK(get_first_answer(scene).ends_with("depends on a leftover bit, taken as 0; with 1 it is hidden."));
             return join_values(clear.head->ray.aim.pitch.to_signed(), set.head->ray.aim.pitch.to_signed(),
                                format_tile(get_viewer(scene).tile));
         }},
    };
}

Claims get_arithmetic_claims() {
    return {
        {"leaking-sign",
         [](Scene& scene) {
             const int yaw = scene.view.aim.yaw.raw;
             return join_values(yaw, march_gaze(scene).step.z, yaw + 32768,
                                compute_step_vector(make_aim(yaw + 32768, pitch(scene))).z);
         }},
        {"sawtooth-sine",
         [](Scene& scene) {
             const Aim next = make_aim(scene.view.aim.yaw.raw + 1, pitch(scene));
             CHECK(compute_step_vector(next).x < march_gaze(scene).step.x);
             return join_values(scene.view.aim.yaw.raw, compute_sine(scene.view.aim.yaw).magnitude, next.yaw.raw,
                                compute_sine(next.yaw).magnitude, next.yaw.raw - scene.view.aim.yaw.raw);
         }},
        {"sky-ceiling",
         [](Scene& scene) {
             const MarchResult up = march_gaze(scene, RayOutcome::too_deep);
             CHECK(up.get_tile() == get_viewer(scene).tile);
             scene.view.aim = make_aim(0, aim_pitches.last);
             return join_values(up.step_count, up.last_sample.position.y.get_high_byte(), pitch(scene),
                                format_tile(march_gaze(scene).get_tile()));
         }},
    };
}

TEST_CASE("the numbers in every Sentinel caption are the engine's") {
    Claims claims;
    for (const Claims& group : {get_query_claims(), get_coordinate_claims(), get_gaze_claims(), get_watcher_claims(),
                                get_arithmetic_claims()})
        claims.insert(group.begin(), group.end());
    REQUIRE(claims.size() == get_examples().size());
    for (const Example<Scene>& example : get_examples()) {
        CAPTURE(example.name);
        Scene scene = example.create_scene();
        CHECK(example.caption.size() <= max_caption_bytes);
        if (!scene.view.settings.pinned_readout_id.empty()) get_readout(scene, scene.view.settings.pinned_readout_id);
        CHECK(extract_numbers(example.caption) == extract_numbers(claims.at(example.name)(scene)));
    }
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
