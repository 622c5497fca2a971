// The attacker's weapon: the slot that is used, and the keys of the weapon, its projectile and its warhead.
#pragma once

#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

/// The few values that most verdicts turn on, for the range readout. The scene must have an attacker.
void show_range_controls(FrameContext& frame);
/// An inspector section with the rest.
void show_weapon_panel(FrameContext& frame);

}  // namespace leptoscope::web::westwood_view
