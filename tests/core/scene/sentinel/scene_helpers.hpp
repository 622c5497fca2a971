// Builds a Sentinel scene and reads its results.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "core/scene/sentinel/edits.hpp"
#include "core/scene/sentinel/results.hpp"
#include "core/scene/sentinel/selection.hpp"
#include "core/scene/sentinel/sights_control.hpp"
#include "core/scene/sentinel/view_commands.hpp"
#include "tests/core/scene/scene_helpers.hpp"

namespace leptoscope::sentinel::scene_test {

inline Scene create_query_scene(QueryKind query_kind, std::string_view landscape = "0000") {
    Scene scene = *create_landscape_scene(landscape);
    scene.view.query_kind = query_kind;
    return scene;
}

inline void require_edit(Scene& scene, const Edit& edit) {
    REQUIRE(testing::get_error_reason(apply_edit(scene, edit)) == "");
}

inline void require_command(Scene& scene, const ViewCommand& command) {
    REQUIRE(testing::get_error_reason(apply_view_command(scene, command)) == "");
}

inline void pick_tile(Scene& scene, Tile tile) { require_command(scene, PickTile{tile}); }

inline WorldResults get_diagram(const Scene& scene) { return *compute_uncached_results(scene).sentinel_results; }

inline Ray get_gaze_ray(const Scene& scene) { return {*scene.view.viewer, scene.view.aim, scene.view.may_rise}; }

inline std::string get_first_answer(const Scene& scene) {
    return compute_uncached_results(scene).readouts.front().answer;
}

inline Aim make_aim(int yaw, int pitch) { return {Angle::from_units(yaw), Angle::from_units(pitch)}; }

}  // namespace leptoscope::sentinel::scene_test
