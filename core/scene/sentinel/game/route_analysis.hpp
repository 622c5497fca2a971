// What the rules make of a game's whole list of steps.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/sentinel/results.hpp"
#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/planner/route_guide.hpp"

namespace leptoscope::sentinel {

struct RouteInput {
    CopyOnWrite<World> world;
    std::optional<LandscapeNumber> landscape;
    std::vector<RouteStep> steps;
    int pace = human_pace;

    bool operator==(const RouteInput&) const = default;
};

struct EnergySample {
    Frame frame;
    int energy;
};

struct RouteAnalysis {
    ReplayResult replay{};
    bool is_robust = false;
    /// Why the step at which `replay` stopped was refused.
    std::string refusal{};
    std::shared_ptr<const std::vector<StepSummary>> steps{};
    /// These go on past the last step, for a player who then does nothing.
    EventLog events{};
    std::vector<EnergySample> energy_samples{};
    /// When that player's game ends.
    std::optional<Frame> end_frame{};
};

RouteAnalysis analyze_route(const RouteInput& input);

/// The verdict on the route, as the readout "route".
Readout build_route_readout(const RouteInput& input, const RouteAnalysis& analysis);

/// The aim of `guide`'s step, if it is aimed. `game` is at or before the step's frame, after the earlier steps.
std::optional<AimPicture> create_aim_picture(Game game, const StepGuide& guide);
/// "12.4 s", or "over 60 s".
std::string format_spare_time(const StepGuide& guide);

}  // namespace leptoscope::sentinel
