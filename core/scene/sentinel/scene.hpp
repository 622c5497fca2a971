// A scene in The Sentinel's world: the document that the user edits and plays, and the view that queries it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/view_settings.hpp"
#include "core/sentinel/game/actions.hpp"
#include "core/sentinel/game/pace.hpp"
#include "core/sentinel/landscape_number.hpp"
#include "core/sentinel/schedule.hpp"
#include "core/sentinel/world.hpp"
#include "core/support/copy_on_write.hpp"

namespace leptoscope::sentinel {

struct Document {
    std::string caption{};
    /// The landscape that `world` was generated from. None if it started as flat ground.
    std::optional<LandscapeNumber> landscape{};
    /// The start of the game.
    CopyOnWrite<World> world{};
    /// The game's actions, whether played or planned. They satisfy `validate_route_steps`, but an edit of `world` can
    /// make the rules refuse one.
    std::vector<RouteStep> steps{};

    bool operator==(const Document&) const = default;
};

/// Selects the overlay, the plot and the first readouts. Each has a row in the table of queries.hpp.
enum class QueryKind : std::uint8_t {
    boulders,       ///< The boulders that the viewer needs to hit each tile.
    eye_heights,    ///< The same, as the height of its eye.
    visible,        ///< The tiles that it can hit from one height.
    vantage,        ///< The boulders needed on each tile to hit the goal.
    next_move,      ///< The moves that the player can afford.
    exposure,       ///< Where a robot would be seen.
    arrival,        ///< When a robot on each tile would be seen.
    gaze,           ///< Why an aim hits or misses.
    measure,        ///< Positions, and the bearing from one object to another.
    play_visible,   ///< The game, with the overlay of `visible`.
    play_boulders,  ///< The game, with the overlay of `boulders`.
    play_exposure,  ///< The game, with the overlay of `exposure`.
};

/// Query kinds that share their controls, and treat a picked tile alike.
enum class QueryCategory : std::uint8_t { sight, route, watchers, gaze, measure, play };

/// The end of the watchers' timeline. By then every idle watcher has had all its facings.
inline constexpr Frame max_timeline_frame{257 * frames_per_turn};

inline constexpr Camera overview_camera{
    .x = 29 * 128, .y = 29 * 128, .height = 5 * 256, .span = 37 * 256, .yaw = 992, .pitch = 120};

/// Where a hypothetical robot stands.
struct RobotStack {
    Tile tile{};
    int boulder_count = 0;

    bool operator==(const RobotStack&) const = default;
};

/// A moment of the game. `frame` lies between the frames of the last step played and the next, and is 0 before the
/// first step, which starts the clock.
struct GamePosition {
    int step_count = 0;
    Frame frame{};

    bool operator==(const GamePosition&) const = default;
};

struct GameView {
    GamePosition position{};
    int pace = human_pace;
    /// If false, an action first advances the clock by the time that `pace` allows for it.
    bool is_real_time = false;

    bool operator==(const GameView&) const = default;
};

struct View {
    ViewSettings settings{};
    QueryKind query_kind = QueryKind::boulders;
    /// The object whose eye the maps and the gaze start from. None only in a world without objects.
    std::optional<Slot> viewer{};
    std::optional<Slot> selected{};
    /// The tile that the query explains, or that the next action targets.
    std::optional<Tile> picked_tile{};
    /// The target of a vantage. None means the Sentinel's tower.
    std::optional<Tile> goal{};
    /// Restricts the overlay and the arcs, but never a verdict, to one watcher.
    std::optional<Slot> watcher_filter{};
    /// The boulders under the query's robot. None means as many as it stands on.
    std::optional<int> hypothetical_boulders{};
    /// The object that a measurement starts from. None means the viewer.
    std::optional<Slot> measurement_origin{};
    /// Replaces the viewer in the gaze query.
    std::optional<RobotStack> gaze_origin{};
    Aim aim{};
    /// Neighbouring screens overlap, so `aim` does not determine this.
    ViewDirection pan{};
    bool may_rise = false;
    /// Of the watchers' timeline.
    Frame playhead{};
    bool shows_hit_volumes = false;
    GameView game{};

    bool operator==(const View&) const = default;
};

struct Scene {
    Document document{};
    View view{};

    const World& get_world() const { return *document.world; }
    bool operator==(const Scene&) const = default;
};

/// The generated `landscape`, or else flat ground with a robot at its centre.
World create_initial_world(std::optional<LandscapeNumber> landscape);
/// That world from the front, with the player selected.
Scene create_initial_scene(std::optional<LandscapeNumber> landscape);
/// The same, with the query kind, camera mode and game settings of `previous_view`.
Scene create_next_scene(const View& previous_view, std::optional<LandscapeNumber> landscape);

/// Counts in decimal from a number that the game's keyboard accepts, and otherwise in hexadecimal. Both wrap round.
LandscapeNumber offset_landscape(LandscapeNumber number, int offset);

Result<Scene> create_landscape_scene(std::string_view number);
/// The landscape's digits, if `create_landscape_scene` reproduces `scene` from them.
std::optional<std::string> get_unmodified_landscape(const Scene& scene);
/// Whether the world differs from the one that `Document::landscape` generates.
bool is_world_edited(const Document& document);

/// Removes or replaces whatever in the view is invalid for the document.
void normalize_view(Scene& scene);

std::string get_title(const Scene& scene);

}  // namespace leptoscope::sentinel
