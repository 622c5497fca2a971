// Everything that is computed from a Sentinel scene, including all that the front end draws.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/preferences.hpp"
#include "core/scene/results/scene_results.hpp"
#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/march.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {

struct Trace {
    std::string_view name;
    Hue hue;
    Position eye;
    std::vector<Sample> samples;
    /// A gaze that hits its target, or a watcher's ray that reaches its target's tile.
    bool is_successful = false;
};

/// The arc of a watcher of `WorldResults::world`.
struct Arc {
    Slot watcher;
    /// The robot that it has locked on to, or would at its next look.
    std::optional<Object> target;
};

/// What the view's aim hits, for the first-person camera.
struct SightsResult {
    /// The object that the gaze starts from, which may be hypothetical.
    Object viewer;
    bool is_hit = false;
    std::string caption{};
};

/// For a query with a playhead.
struct PlaybackResult {
    Frame frame{};
    /// Where playing ends.
    Frame end_frame{};
    /// Where playing pauses: the first moment at which a watcher chooses a robot.
    std::optional<Frame> pause_frame{};
    std::optional<Frame> next_turn_frame{};
};

/// The aim of one step, with the world just before it.
struct AimPicture {
    CopyOnWrite<World> world;
    Sights sights;
    std::optional<Tile> tile;
};

struct StepSummary {
    Frame frame;
    Action action;
    std::string description;   ///< "Create a boulder on (8, 12)".
    std::optional<Tile> tile;  ///< That the action hit.
    Object player;             ///< After the step.
};

struct GameResults {
    int energy = 0;
    /// A few words on the scanner's warning or on the time until the player is seen.
    std::string warning{};
    ReadoutStatus warning_status = ReadoutStatus::plain;
    bool is_over = false;
    std::optional<LandscapeNumber> next_landscape{};
    /// One for each of the document's steps, up to the end of the game.
    std::shared_ptr<const std::vector<StepSummary>> steps{};
    /// Of the next step, if there is one and it is aimed.
    std::optional<AimPicture> next_aim{};
};

struct WorldResults {
    /// The document's world at the playhead of the watchers' timeline or of the game.
    CopyOnWrite<World> world{};
    /// The rays that the profile plot shows.
    std::vector<Trace> traces{};
    /// The hypothetical boulders and robot that `world` lacks, from the ground up.
    std::vector<Object> ghosts{};
    std::vector<Arc> arcs{};
    /// The flat tiles within `arcs`.
    TileSet watched_tiles{};
    std::optional<Tile> goal{};
    /// None if there is no object to look from.
    std::optional<SightsResult> sights{};
    std::optional<PlaybackResult> playback{};
    std::optional<GameResults> game{};
};

/// `traces` must not be empty.
const Trace& find_longest_trace(const std::vector<Trace>& traces);

/// Intermediate results that later scenes can reuse. A copy starts empty.
class WorldResultCache {
public:
    struct Entries;

    WorldResultCache();
    WorldResultCache(const WorldResultCache& other);
    WorldResultCache& operator=(const WorldResultCache& other);
    ~WorldResultCache();

    Entries& get_entries() { return *entries_; }

private:
    std::unique_ptr<Entries> entries_;
};

/// The readouts of the view's query come first.
SceneResults compute_results(const Scene& scene, WorldResultCache& cache, const Preferences& preferences = {});

}  // namespace leptoscope::sentinel
