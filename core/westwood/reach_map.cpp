#include "core/westwood/reach_map.hpp"

#include "core/westwood/reach/reach_rasterizer.hpp"

namespace leptoscope::westwood {
namespace {

ReachMap compute_map(const Gun& gun, const ReachSetup& setup) {
    if (is_on_unknown_ground(setup.object, setup.terrain)) return {};
    const ReachQuery query(setup, gun.game, gun.fires_from_cell_centre());
    SampleGrid grid(query, {&gun, 1}, query.compute_radius(gun));
    ReachRasterizer rasterizer(query, gun, grid);
    return grid.fill_map([&](const SampleBlock& block) { rasterizer.fill_block(block); });
}

}  // namespace

Placement place_probe(const Probe& probe, Position point, Sampling sampling) {
    Offset centre_offset;
    if (probe.foundation && sampling == Sampling::fine)
        centre_offset = get_foundation_centre(*probe.foundation, {}) - Position{};
    if (probe.foundation && sampling == Sampling::cell_centres)
        centre_offset = {probe.foundation->width / 2 * leptons_per_cell,
                         probe.foundation->height / 2 * leptons_per_cell};
    return {point.x - centre_offset.x, point.y - centre_offset.y, probe.altitude, probe.on_deck,
            probe.foundation,          probe.foundation_unknown};
}

ReachMap compute_reach_map(const Gun& gun, const Placement& attacker, const Probe& target, const Terrain& terrain,
                           Sampling sampling, const StructureMap& structures) {
    return compute_map(gun, {attacker, ObjectRole::attacker, target, terrain, sampling, structures});
}

ReachMap compute_threat_map(const Gun& gun, const Probe& attacker, const Placement& target, const Terrain& terrain,
                            Sampling sampling, const StructureMap& structures) {
    return compute_map(gun, {target, ObjectRole::target, attacker, terrain, sampling, structures});
}

}  // namespace leptoscope::westwood
