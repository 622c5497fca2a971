// Which watchers can see a robot, real or hypothetical, and when the simulation has the first of them choose it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/exposure.hpp"
#include "core/sentinel/game/replay.hpp"

namespace leptoscope::sentinel {

/// 0 to 3: hidden, behind a tree, partly exposed, fully exposed.
int get_severity(ExposureResult exposure);
/// Whether a watcher that faces the player would choose it.
inline bool is_watched(ExposureResult exposure) { return get_severity(exposure) > 1; }
ExposureResult get_exposure_result(const VisibilityCheck& check);

/// In ascending order of slot.
std::vector<Slot> list_watchers(const World& world);

/// The shortest forecast: a full circle of ordinary turns, and one more.
inline constexpr int min_forecast_frames = 14 * frames_per_turn;

/// Runs `start` on with no action. It stops when the game ends, when every watcher has looked all round since an object
/// last changed, or once a lock on `robot` has had time to take effect.
Timeline forecast_game(const Game& start, std::optional<Slot> robot);

struct Threat {
    Slot watcher;
    /// At the start, as if the watcher faced the robot.
    VisibilityCheck check;
    /// When its arc first covers the robot. None if not within the forecast.
    std::optional<Frame> arrival;
};

/// The lock on a robot that has the earliest `seen_frame`.
struct FirstLock {
    Slot watcher;
    Exposure exposure;
    /// When the watcher turned to face the robot, or the start. If it then had other work first, `lock_frame`.
    Frame seen_frame;
    Frame lock_frame;
    /// The watcher's turns before the lock.
    int turn_count;
};

struct ThreatAnalysis {
    Slot robot;
    Timeline timeline;
    /// The watcher of `first_lock`, and then the most severe and the soonest.
    std::vector<Threat> threats;
    std::optional<FirstLock> first_lock;

    const World& get_world() const { return timeline.start.get_world(); }
    /// Whether no lock comes, and no watcher could choose the robot whichever way it faced.
    bool is_safe() const;
};

/// `start`'s world must contain `robot`.
ThreatAnalysis analyze_threats(const Game& start, Slot robot);

struct ThreatInput {
    CopyOnWrite<World> world;
    std::optional<LandscapeNumber> landscape;
    /// None adds a robot, which requires `stack`.
    std::optional<Slot> robot;
    /// Where `robot` is moved before the game starts, in place of what is there, down to the ground or a tower.
    std::optional<RobotStack> stack{};

    bool operator==(const ThreatInput&) const = default;
};

/// Fails if no robot can stand on `input.stack`.
Result<ThreatAnalysis> analyze_threats(const ThreatInput& input);

/// "at frame 619 (12.38 s), fully exposed, by the sentry on (7, 28)".
std::string describe_first_lock(const World& world, const FirstLock& lock);

}  // namespace leptoscope::sentinel
