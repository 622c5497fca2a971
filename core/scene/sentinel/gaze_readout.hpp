// Why a gaze hits or misses: which tile, which rule, and by how much.
#pragma once

#include <string>
#include <vector>

#include "core/scene/results/readout.hpp"
#include "core/sentinel/march.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {

/// A predicate for the subject "it" on the last sample of `march`: "ends level with the ground of (8, 12)".
std::string describe_ray_end(const World& world, const MarchResult& march);

/// A short caption for the sights: "Hits the tree on (8, 12)".
std::string describe_sights_target(const World& world, const MarchResult& march);

/// The facing, tilt and sights to use in the game.
std::vector<ReadoutField> build_sights_fields(Sights sights);

/// `sights` is the setting to quote if the controls can give the ray's aim.
Readout build_gaze_readout(const World& world, const Ray& ray, Sights sights);

/// A status line for the pointer. `step` counts from 1.
std::string describe_sample(const Sample& sample, int step);

}  // namespace leptoscope::sentinel
