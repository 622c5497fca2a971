// A player's questions, the claims of Mark Moxon's article on the game's coordinates, and the game's quirks.
#pragma once

#include <span>

#include "core/scene/example.hpp"
#include "core/scene/sentinel/scene.hpp"

namespace leptoscope::sentinel {

/// The first is the default scene.
std::span<const Example<Scene>> get_examples();

}  // namespace leptoscope::sentinel
