#include "core/scene/sentinel/examples.hpp"

#include <array>
#include <tuple>

#include "core/scene/sentinel/edits.hpp"
#include "core/scene/sentinel/view_commands.hpp"

namespace leptoscope::sentinel {
namespace {

/// Builds a scene with edits and view commands, starting from a generated landscape with the player selected.
class SceneBuilder {
public:
    explicit SceneBuilder(QueryKind query_kind, int landscape = 0)
        : scene_(create_initial_scene(LandscapeNumber::from_index(landscape))) {
        scene_.view.query_kind = query_kind;
    }

    SceneBuilder& place_object(Kind kind, Tile tile) { return apply_scene_edit(PlaceObject{kind, tile}); }
    SceneBuilder& move_player(Tile tile) {
        return apply_scene_edit(MoveObject{*scene_.get_world().get_player_slot(), tile});
    }
    SceneBuilder& raise_player(int count) {
        return apply_scene_edit(SetBoulderCount{*scene_.get_world().get_player_slot(), count});
    }
    SceneBuilder& pick_tile(Tile tile) { return apply_command(PickTile{tile}); }
    SceneBuilder& set_gaze(int yaw, int pitch) {
        const Aim aim{Angle::from_units(yaw), Angle::from_units(pitch)};
        return apply_command(SetSights{compute_sights(aim)}).apply_command(SetAim{aim});
    }
    SceneBuilder& set_measurement(Tile from, Tile to) {
        const World& world = scene_.get_world();
        return apply_command(SetViewer{*world.get_top_slot(from)}).apply_command(SelectObject{world.get_top_slot(to)});
    }
    SceneBuilder& set_hypothetical_boulders(int count) { return apply_command(SetHypotheticalBoulders{count}); }
    SceneBuilder& show_hit_volumes() { return apply_command(ShowHitVolumes{true}); }
    SceneBuilder& pin_readout(const char* readout) {
        scene_.view.settings.pinned_readout_id = readout;
        return *this;
    }

    Scene build_overview() const { return scene_; }
    /// Centred on a tile at a level, with `span` tiles across the viewport; the angles are in 1/1024 of a turn.
    Scene build_with_camera(Tile tile, int level, int span, int yaw, int pitch = 90) {
        scene_.view.settings.camera = {tile.x * 256 + 128, tile.z * 256 + 128, level * 256, span * 256, yaw, pitch};
        return scene_;
    }

private:
    SceneBuilder& apply_scene_edit(const Edit& edit) {
        std::ignore = apply_edit(scene_, edit);
        return *this;
    }

    SceneBuilder& apply_command(const ViewCommand& command) {
        std::ignore = apply_view_command(scene_, command);
        return *this;
    }

    Scene scene_;
};

constexpr std::string_view queries_group = "A player's questions";
constexpr std::string_view coordinates_group = "Coordinates";
constexpr std::string_view gaze_group = "Quirks of the gaze";
constexpr std::string_view watchers_group = "Quirks of the watchers";
constexpr std::string_view arithmetic_group = "Quirks of the arithmetic";

constexpr Tile player_tile{8, 17};
constexpr Tile tower_tile{12, 4};

constexpr auto all_examples = std::to_array<Example<Scene>>({
    {"what-can-i-see", queries_group, "What can I see?",
     "Each number is how many boulders the player must stand on to see that tile. Click one, or drag the player.",
     [] {
         return SceneBuilder(QueryKind::boulders).pick_tile(tower_tile).build_with_camera({11, 11}, 6, 20, 850, 85);
     }},
    {"best-vantage", queries_group, "Where can I hit the tower from?",
     "On landscape 0042, 1 boulder is enough to hit the tower's top from 8 tiles. Click one for the aim to use.",
     [] { return SceneBuilder(QueryKind::vantage, 0x42).build_overview(); }},
    {"next-move", queries_group, "Where do I go next?",
     "These are the moves that the player can afford, with the height that each gains. Drag the robot to one, and plan "
     "on from there.",
     [] { return SceneBuilder(QueryKind::next_move).raise_player(1).build_with_camera({13, 13}, 6, 28, 900, 100); }},
    {"first-watched", queries_group, "When am I first watched?",
     "On landscape 0013, the sentry on (7, 28) turns to the player after 12.38 seconds. Play the timeline, or drag the "
     "robot to a hidden tile.",
     [] { return SceneBuilder(QueryKind::exposure, 0x13).build_overview(); }},
    {"play-the-game", queries_group, "Play the game",
     "Point at a green tile and create a boulder, then a robot, and transfer to it. Climb until you can absorb the "
     "Sentinel, or ask for a hint.",
     [] { return SceneBuilder(QueryKind::play_visible).build_with_camera({11, 12}, 6, 24, 850, 110); }},

    {"left-handed-axes", coordinates_group, "Axes and tiles",
     "x runs right, y up and z away from you, over 31 by 31 tiles between 32 by 32 corners. A tile is named after its "
     "front left corner. Point at the ground to read its coordinates.",
     [] { return SceneBuilder(QueryKind::measure).pick_tile({0, 0}).build_with_camera({13, 13}, 6, 40, 980, 120); }},
    {"whole-levels", coordinates_group, "Corners sit at whole levels",
     "Every corner has a whole-number height: the flat tiles (0, 1) to (3, 1) are at 7, with slopes in front. Raise a "
     "corner and watch its tiles change shape.",
     [] { return SceneBuilder(QueryKind::measure).pick_tile({3, 1}).build_with_camera({2, 1}, 7, 9, 0, 130); }},
    {"hi-lo-bot", coordinates_group, "Three bytes to a coordinate",
     "An object stands in the middle of its tile, so on (3, 1) its x is 3.5, stored as (3 128 0), and its z is "
     "(1 128 0). Drag the robot and watch the first byte.",
     [] { return SceneBuilder(QueryKind::measure).move_player({3, 1}).build_with_camera({3, 1}, 7, 9, 0, 110); }},
    {"eye-height", coordinates_group, "An eye is lower than a level",
     "A robot's eye is 0.875 above its tile, so from height 5 it cannot look down on (8, 19), at height 6. Add a "
     "boulder.",
     [] { return SceneBuilder(QueryKind::visible).pick_tile({8, 19}).build_with_camera({8, 18}, 6, 6, 800, 80); }},
    {"boulder-height", coordinates_group, "A boulder adds half a level",
     "A boulder adds 0.5, which puts the eye 1.375 above the ground: enough to hit (8, 19) on the next level. Take the "
     "boulder away again.",
     [] {
         return SceneBuilder(QueryKind::visible)
             .raise_player(1)
             .pick_tile({8, 19})
             .build_with_camera({8, 18}, 6, 6, 800, 80);
     }},
    {"boulder-side", coordinates_group, "A boulder's side counts",
     "A gaze hits if it ends less than 0.5 below a surface, which is 128 in the game's units and a boulder's whole "
     "height. This one ends 0.254 down the side. Raise and lower the pitch.",
     [] {
         return SceneBuilder(QueryKind::gaze)
             .place_object(Kind::boulder, {8, 12})
             .set_gaze(32768, -1360)
             .show_hit_volumes()
             .build_with_camera({8, 14}, 5, 7, 740, 70);
     }},
    {"tower-side", coordinates_group, "A tower's side does not count",
     "For the tower the tolerance is 0.0625, or 16. The player's gaze meets its side 0.492 below the top, and misses. "
     "Put 7 boulders under the robot, then click the tower.",
     [] {
         return SceneBuilder(QueryKind::gaze)
             .set_gaze(29664, 2048)
             .show_hit_volumes()
             .build_with_camera({10, 10}, 7, 15, 760, 70);
     }},
    {"tile-side", coordinates_group, "Hitting a tile from the side",
     "Neighbouring tiles ought to shield a tile's sides, but do not always: this gaze is already 0.383 below ground "
     "when it reaches (10, 19), and hits. Follow it along the plot.",
     [] { return SceneBuilder(QueryKind::gaze).set_gaze(8064, -5488).build_with_camera({9, 18}, 5, 5, 900, 80); }},

    {"hollow-tiles", gaze_group, "Irregular tiles are hollow",
     "An irregular tile is empty down to its lowest corner. This gaze tunnels through (21, 13) and hits (22, 12) at "
     "height 5.506, though that ground is at 6, above the eye. Switch the hit volumes off to see the hill.",
     [] {
         return SceneBuilder(QueryKind::gaze)
             .set_gaze(19744, -272)
             .show_hit_volumes()
             .build_with_camera({14, 15}, 5, 15, 110);
     }},
    {"soft-own-tile", gaze_group, "A gaze can sink into your own tile",
     "A gaze may sink up to 0.5 into the viewer's own tile. This one leaves it underground, and hits (8, 16) at height "
     "4.516. At yaw 8192 it stays in too long.",
     [] {
         return SceneBuilder(QueryKind::gaze)
             .set_gaze(25888, -11824)
             .show_hit_volumes()
             .build_with_camera(player_tile, 5, 4, 740, 70);
     }},
    {"rising-gaze", gaze_group, "A level gaze cannot hit ground",
     "This level gaze meets (22, 12) within the tolerance and still misses, because it is not falling. A watcher's "
     "head ray is exempt: tick “May rise”.",
     [] {
         return SceneBuilder(QueryKind::gaze)
             .set_gaze(19744, 0)
             .show_hit_volumes()
             .build_with_camera({14, 15}, 5, 15, 110);
     }},
    {"boulder-from-below", gaze_group, "Boulders can be hit from below",
     "The ground of (8, 19) is above the eye, yet a rising gaze hits the boulder on it. Remove the boulder, and the "
     "same aim leaves the map.",
     [] {
         return SceneBuilder(QueryKind::gaze)
             .place_object(Kind::boulder, {8, 19})
             .set_gaze(0, 2048)
             .build_with_camera({8, 18}, 6, 5, 820, 70);
     }},
    {"top-boulder", gaze_group, "Only the top boulder is a target",
     "The lower boulder on (8, 19) only blocks: this gaze is 0.773 below the stack's top, and misses. Raise the pitch "
     "to 4608.",
     [] {
         SceneBuilder viewport(QueryKind::gaze);
         viewport.place_object(Kind::boulder, {8, 19}).place_object(Kind::boulder, {8, 19});
         return viewport.set_gaze(0, 2048).show_hit_volumes().build_with_camera({8, 18}, 6, 5, 820, 70);
     }},
    {"dead-rim", gaze_group, "The ground round a boulder cannot be hit",
     "This aim would hit (8, 12) if it were bare, but lands beside the boulder and misses. Remove the boulder, or "
     "raise the pitch to -1360.",
     [] {
         return SceneBuilder(QueryKind::gaze)
             .place_object(Kind::boulder, {8, 12})
             .set_gaze(32768, -1936)
             .show_hit_volumes()
             .build_with_camera({8, 14}, 5, 7, 660, 80);
     }},
    {"tower-sliver", gaze_group, "Tower hit tolerance",
     "This gaze meets the tower's side at height 8.955, just under its top at 9, and hits. At pitch -2880 it arrives "
     "at 8.915, and misses.",
     [] {
         SceneBuilder viewport(QueryKind::gaze);
         viewport.place_object(Kind::boulder, {12, 2}).place_object(Kind::robot, {12, 2});
         return viewport.set_gaze(0, -2624).show_hit_volumes().build_with_camera({12, 3}, 9, 5, 190, 50);
     }},
    {"blind-cone", gaze_group, "Climbing can hide a tile",
     "The sights cannot dip below -64.95°, so (8, 16) is visible on 0 to 4 boulders and vanishes on 5. Step the "
     "boulders down and up.",
     [] {
         return SceneBuilder(QueryKind::visible)
             .set_hypothetical_boulders(5)
             .pick_tile({8, 16})
             .build_with_camera({8, 16}, 6, 8, 740, 80);
     }},

    {"tree-cover", watchers_group, "A tree hides a robot",
     "Trees never block a gaze, and the robot on (12, 25) is fully exposed. But the tree on (12, 24) is in the head "
     "ray, so the Sentinel passes it over. Drag the tree away.",
     [] { return SceneBuilder(QueryKind::exposure).move_player({12, 25}).build_with_camera({12, 23}, 7, 8, 690, 70); }},
    {"reaching-is-seeing", watchers_group, "A watcher's ray need only reach the tile",
     "The foot ray strikes the side of the tower, 0.094 below its top. It has got over (12, 4) by then, so the "
     "Sentinel counts as fully exposed. Drag the robot behind a hill.",
     [] {
         return SceneBuilder(QueryKind::measure)
             .set_measurement(player_tile, tower_tile)
             .pin_readout("check")
             .build_with_camera({10, 10}, 7, 15, 760, 70);
     }},
    {"partial-exposure", watchers_group, "Two rays, three exposures",
     "The Sentinel's head ray gets to the robot on (12, 14), but its foot ray stops on (12, 12): partly exposed. Put a "
     "boulder under the robot.",
     [] {
         return SceneBuilder(QueryKind::exposure)
             .move_player({12, 14})
             .pin_readout("check")
             .build_with_camera({12, 9}, 7, 13, 760, 70);
     }},
    {"leftover-bit", watchers_group, "A leftover bit decides",
     "A bit left over from earlier work sets the head ray's pitch to -1874 or -1884, and so leaves the robot on "
     "(23, 24) partly exposed or hidden. Move the robot, and the doubt goes.",
     [] { return SceneBuilder(QueryKind::exposure, 3).move_player({23, 24}).pin_readout("check").build_overview(); }},

    {"leaking-sign", arithmetic_group, "Opposite aims are not opposite",
     "The sign bit is multiplied in with the magnitude. Yaw 1024 steps 4069 along z, but yaw 33792, half a turn away, "
     "steps -4070. Type that yaw.",
     [] { return SceneBuilder(QueryKind::gaze).set_gaze(1024, -576).build_with_camera({8, 18}, 6, 6, 800, 80); }},
    {"sawtooth-sine", arithmetic_group, "The sine is a sawtooth",
     "The game's sine of 9781 is 52698, but that of 9782 is only 52442. Add 1 to the yaw, and the step along x shrinks "
     "when it should grow.",
     [] { return SceneBuilder(QueryKind::gaze).set_gaze(9781, 0).build_with_camera({11, 19}, 6, 8, 940, 80); }},
    {"sky-ceiling", arithmetic_group, "The sky has a ceiling",
     "Straight up, the height comparison wraps: after 2035 steps, at height 133, the gaze is too deep in its own tile. "
     "At pitch 16832 it leans backwards, and ends over (8, 12).",
     [] { return SceneBuilder(QueryKind::gaze).set_gaze(0, 16384).build_with_camera(player_tile, 8, 14, 760, 50); }},
});

}  // namespace

std::span<const Example<Scene>> get_examples() { return all_examples; }

}  // namespace leptoscope::sentinel
