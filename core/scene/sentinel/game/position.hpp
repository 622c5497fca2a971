// Moving through a scene's game, and adding to it. Every state is replayed from the document's world and steps.
#pragma once

#include <optional>
#include <vector>

#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/game/game.hpp"

namespace leptoscope::sentinel {

/// The game before its first step.
Game create_game(const Document& document);
/// The game at the view's position.
Game replay_to_position(const Scene& scene);

/// Aims the view along the next step, or else the way that the player faces.
void aim_game_sights(Scene& scene);
/// Clamps `position` to the document's steps. A change of step clears the picked tile and aims the sights.
void set_game_position(Scene& scene, GamePosition position);

/// The edit `PerformAction`. An action that the rules refuse is not recorded, and the error says why.
Result<> perform_action(Scene& scene, Action action, std::optional<Tile> tile);
/// The edit `SetGameSteps`.
Result<> set_game_steps(Scene& scene, std::vector<RouteStep> steps, GamePosition position);

}  // namespace leptoscope::sentinel
