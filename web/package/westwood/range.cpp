// Weapon range: one check with its calculation, many checks, and the maps of reach and threat.
#include "core/westwood/margin.hpp"
#include "core/westwood/ruling.hpp"
#include "web/package/westwood/values.hpp"

namespace leptoscope::package {
namespace {

/// Without `terrain`, `firer` is at the centre of a flat terrain of the maximum size.
Terrain get_terrain_or_flat(const std::optional<Terrain>& terrain, const Placement& firer) {
    if (terrain) return *terrain;
    constexpr int side = Terrain::max_side;
    const auto get_origin = [](int centre) { return std::clamp(centre - side / 2, -32768, 32768 - side); };
    const Cell centre = convert_to_cell(firer.get_position());
    return Terrain({make_cell(get_origin(centre.x), get_origin(centre.y)), side, side});
}

bool is_off_map(const Placement& object, const Terrain& terrain) {
    return terrain.get_ground_under(object.get_position()).presence == Presence::off_map;
}

std::vector<std::string_view> list_uncertainty_names(const Uncertainties& uncertainties) {
    std::vector<std::string_view> names;
    for (const UncertaintyInfo& descriptor : get_uncertainty_descriptors()) {
        if (uncertainties.*descriptor.member) names.push_back(descriptor.key);
    }
    return names;
}

Output convert_limit(const DistanceLimit& limit) {
    return make_object({{"measure", limit.measure},
                        {"measured", limit.measured},
                        {"allowance", limit.allowance},
                        {"value", limit.value}});
}

Output convert_evaluation(const Gun& gun, const RangeEvaluation& evaluation) {
    const RangeCheck& check = evaluation.check;
    return make_object({{"inRange", evaluation.uncertainties.any() ? std::nullopt : std::optional(check.in_range())},
                        {"verdict", check.verdict},
                        {"dependsOn", list_uncertainty_names(evaluation.uncertainties)},
                        {"margin", compute_margin(gun, check)},
                        {"from", check.line.from},
                        {"to", check.line.to},
                        {"range", check.reach.range},
                        {"elevationGain", check.reach.elevation_gain},
                        {"limit", check.limit ? convert_limit(*check.limit) : std::nullopt},
                        {"cliff", check.walk && check.walk->cliff ? Output(check.walk->cliff->cell) : std::nullopt},
                        {"obstruction", check.walk && check.walk->obstruction ? Output(check.walk->obstruction->cell)
                                                                              : std::nullopt}});
}

Output convert_reach_map(const ReachMap& map) {
    const std::string_view marks(reinterpret_cast<const char*>(map.samples.data()), map.samples.size());
    return make_object({{"first", map.get_point(0, 0)},
                        {"spacing", map.spacing},
                        {"columns", map.columns},
                        {"rows", map.rows},
                        {"marks", convert_to_bytes(marks)}});
}

Output list_mark_names() {
    std::vector<Output> names(std::to_underlying(ReachSample::none) + 1, std::nullopt);
    for (std::uint8_t code = 0; code <= std::to_underlying(Verdict::water); ++code) names[code] = Verdict{code};
    names[std::to_underlying(ReachSample::depends)] = "depends";
    names[std::to_underlying(ReachSample::none)] = "none";
    return names;
}

}  // namespace

EMSCRIPTEN_BINDINGS(westwood_range) {
    using OptionalTerrain = const std::optional<Terrain>&;
    define_function("westwood.launchSpeed", {"range", "gravity", "floater"},
                    [](Leptons range, int gravity, bool floater) {
                        return compute_launch_speed(range, compute_doubled_gravity(gravity, floater));
                    });
    define_function("westwood.checkRange", {"gun", "firer", "target", "terrain"},
                    [](const Gun& gun, const Placement& firer, const Placement& target,
                       OptionalTerrain optional_terrain) -> Result<Output> {
                        const Terrain terrain = get_terrain_or_flat(optional_terrain, firer);
                        if (is_off_map(firer, terrain)) return make_error("The firer is off the map.");
                        if (is_off_map(target, terrain)) return make_error("The target is off the map.");
                        return convert_evaluation(gun, rule_on(gun, firer, target, terrain));
                    });
    define_function(
        "westwood.checkRanges", {"gun", "firer", "target", "spots", "terrain"},
        [](const Gun& gun, const Placement& firer, const Probe& probe, const FlatTuples<std::int32_t, 2>& spots,
           OptionalTerrain optional_terrain) -> Result<Output> {
            const Terrain terrain = get_terrain_or_flat(optional_terrain, firer);
            if (is_off_map(firer, terrain)) return make_error("The firer is off the map.");
            return spots.map<std::uint8_t>([&](int x, int y) {
                const Placement target{x, y, probe.altitude, probe.on_deck, probe.foundation, probe.foundation_unknown};
                if (is_off_map(target, terrain)) return std::to_underlying(ReachSample::none);
                const RangeEvaluation evaluation = rule_on(gun, firer, target, terrain);
                return std::to_underlying(convert_to_sample(evaluation.check.verdict, evaluation.uncertainties));
            });
        });
    define_function(
        "westwood.reachMap", {"gun", "firer", "target", "terrain"},
        [](const Gun& gun, const Placement& firer, const Probe& target, const Terrain& terrain) -> Result<Output> {
            if (is_off_map(firer, terrain)) return make_error("The firer is off the map.");
            return convert_reach_map(compute_reach_map(gun, firer, target, terrain));
        });
    define_function(
        "westwood.threatMap", {"gun", "firer", "target", "terrain"},
        [](const Gun& gun, const Probe& firer, const Placement& target, const Terrain& terrain) -> Result<Output> {
            if (is_off_map(target, terrain)) return make_error("The target is off the map.");
            return convert_reach_map(compute_threat_map(gun, firer, target, terrain));
        });
    define_function("westwood.markNames", {}, [] { return list_mark_names(); });
}

}  // namespace leptoscope::package
