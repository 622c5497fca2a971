#include "tests/core/scene/westwood/scene_helpers.hpp"

namespace leptoscope::westwood {
namespace {

/// The named series' first point at or beyond `x`.
float get_plotted_value(const Scene& scene, std::string_view name, float x) {
    const std::optional<Plot> plot = compute_uncached_results(scene).plot;
    REQUIRE(plot.has_value());
    const auto series = std::ranges::find(plot->series, name, &Series::name);
    REQUIRE(series != plot->series.end());
    const auto point = std::ranges::find_if(series->points, [x](PlotPoint each) { return each.x >= x; });
    REQUIRE(point != series->points.end());
    return point->y;
}

}  // namespace

TEST_CASE("with no target, the plot gives the reach downhill and uphill") {
    Scene scene = load_example("downhill");
    scene.view.selection = {scene.view.selection.attacker};
    CHECK(get_plotted_value(scene, "Maximum reach", -4) == 1894);
    CHECK(get_plotted_value(scene, "Maximum reach", 0) == 1281);
    CHECK(get_plotted_value(scene, "Maximum reach", 4) == 1211);
    CHECK(get_plotted_value(scene, "Range=5", 0) == 1280);
}

TEST_CASE("a position is plotted on the ground that runs through it") {
    const Scene scene = load_example("ramp");
    CHECK(get_plotted_value(scene, "Scout", 3712) == 260);
    CHECK(get_plotted_value(scene, "Ground", 3500) == 312);
    CHECK(get_plotted_value(scene, "Ground", 3900) == 208);
}

TEST_CASE("a facing with no turn is plotted among its views") {
    const Scene scene = load_example("view-rounding");
    CHECK(get_plotted_value(scene, "This facing", 4096) == 1);
    CHECK(get_plotted_value(scene, "Of 8", 4095) == 0);
    CHECK(get_plotted_value(scene, "Of 8", 4097) == 1);
    CHECK(get_plotted_value(scene, "Of 32", 64511) == 31);
    CHECK(get_plotted_value(scene, "Of 32", 64513) == 0);
}

}  // namespace leptoscope::westwood
