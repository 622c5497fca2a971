#include "core/westwood/line_walk.hpp"

#include <bit>

namespace leptoscope::westwood {
namespace {

/// The unknowns of one sample, as bits. A set bit selects the value that is not the nominal one.
enum Assumption : std::uint8_t {
    overlay_is_wall = 1,
    overlay_is_breakable = 2,
    wall_is_allied = 4,
    building_is_absent = 8,
    building_is_higher = 16,
    gate_is_open = 32,
    building_is_allied = 64,
};

enum class SampleOutcome : std::uint8_t { passes, forgiven, blocks };

/// The tests of one sample, in the game's order: cliff, wall, building.
class SampleTest {
public:
    SampleTest(const Gun& gun, const Combatant& attacker, const Combatant& target, const StructureMap& structures,
               Position position, Ground ground, bool has_cliff, bool has_level_advantage)
        : gun_(gun), ground_(ground), has_cliff_(has_cliff) {
        const Cell cell = convert_to_cell(position);
        const Mount& mount = gun.mount;
        const auto find_alliance = [&](House house, House other, Assumption assumption) {
            const std::optional<bool> by_houses = structures.is_ally(house, other);
            if (!by_houses && !mount.are_obstacles_allied) open_assumptions_ |= assumption;
            return by_houses.value_or(mount.are_obstacles_allied.value_or(false));
        };

        // One level of advantage clears every wall.
        tests_wall_ =
            gun.weapon.projectile.subject_to_walls && !has_level_advantage && cell != convert_to_cell(target.centre);
        if (ground.has_unknown_overlay && ground.wall == Wall::none)
            open_assumptions_ |= overlay_is_wall | overlay_is_breakable;
        if (gun.rules.allied_wall_transparency && ground.may_have_wall())
            is_wall_allied_ = find_alliance(structures.get_wall_owner(cell), mount.house, wall_is_allied);

        if (!gun.has_ares()) return;
        const auto [structure, is_certain] = structures.find_structure(cell);
        if (structure == nullptr || structure->origin == attacker.get_origin_cell()) return;
        structure_ = structure;
        if (!is_certain) open_assumptions_ |= building_is_absent;
        if (structure->is_gate) open_assumptions_ |= gate_is_open;
        is_owner_friendly_ = find_alliance(structure->owner, mount.house, building_is_allied);
        is_attacker_friendly_ = find_alliance(mount.house, structure->owner, building_is_allied);
        if (gun.is_subject_to_buildings() && structure->origin != target.get_origin_cell()) test_height(position);
    }

    unsigned get_open_assumptions() const { return open_assumptions_; }

    Verdict find_obstruction(unsigned assumptions) const {
        if (has_cliff_) return Verdict::cliff;
        const bool has_wall = ground_.has_wall() || (assumptions & overlay_is_wall) != 0;
        if (tests_wall_ && has_wall && !is_wall_allied_ && (assumptions & wall_is_allied) == 0) return Verdict::wall;

        const bool is_below_roof = is_below_roof_ || (assumptions & building_is_higher) != 0;
        const bool is_transparent =
            gun_.rules.allied_solid_transparency && (is_owner_friendly_ || (assumptions & building_is_allied) != 0);
        const bool is_open = (assumptions & (building_is_absent | gate_is_open)) != 0;
        return is_below_roof && !is_transparent && !is_open ? Verdict::building : Verdict::ok;
    }

    SampleOutcome compute_outcome(unsigned assumptions) const {
        if (find_obstruction(assumptions) == Verdict::ok) return SampleOutcome::passes;
        return is_forgiven(assumptions) ? SampleOutcome::forgiven : SampleOutcome::blocks;
    }

    bool Uncertainties::* get_cause(unsigned assumption, SampleOutcome first, SampleOutcome second) const {
        if (assumption == wall_is_allied) return &Uncertainties::wall_alliance;
        if (assumption == building_is_absent) return &Uncertainties::foundation;
        if (assumption == gate_is_open) return &Uncertainties::gate;
        if (assumption == building_is_higher)
            return structure_->solid_height ? &Uncertainties::slope : &Uncertainties::solid_height;
        if (assumption != building_is_allied) return &Uncertainties::walls;
        const bool changes_passage = first == SampleOutcome::passes || second == SampleOutcome::passes;
        return changes_passage ? &Uncertainties::building_alliance : &Uncertainties::solid_level;
    }

private:
    void test_height(Position position) {
        if (!structure_->solid_height) open_assumptions_ |= building_is_higher;
        const std::int64_t height = std::int64_t{structure_->solid_height.value_or(0)} * leptons_per_cell;
        if (height == 0) return;
        is_below_roof_ = position.z <= compute_ground_height(ground_, position) + height;
        if (is_below_roof_ || ground_.ramp != Ramp::uncertain) return;
        for (int ramp = 0; ramp < ramp_count; ++ramp) {
            const Ground ramped{ground_.level, static_cast<Ramp>(ramp)};
            if (position.z <= compute_ground_height(ramped, position) + height) open_assumptions_ |= building_is_higher;
        }
    }

    /// Forgiveness goes by the overlay's number alone, so it applies to a cell that blocked as a cliff too.
    bool is_forgiven(unsigned assumptions) const {
        if (ground_.has_breakable_overlay() || (assumptions & overlay_is_breakable) != 0)
            return gun_.weapon.warhead.destroys_walls;
        const bool has_enemy_building = structure_ != nullptr && !is_attacker_friendly_ &&
                                        (assumptions & (building_is_absent | building_is_allied)) == 0;
        return has_enemy_building && gun_.weapon.projectile.solid_level >= structure_->solid_level;
    }

    const Gun& gun_;
    Ground ground_;
    const Structure* structure_ = nullptr;
    unsigned open_assumptions_ = 0;
    bool has_cliff_;
    bool tests_wall_ = false;
    bool is_wall_allied_ = false;
    bool is_below_roof_ = false;
    bool is_owner_friendly_ = false;     ///< The building's owner counts the attacker as an ally.
    bool is_attacker_friendly_ = false;  ///< The attacker counts the building's owner as an ally.
};

bool is_beside_bridge(Cell cell, const Terrain& terrain) {
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (terrain.at(make_cell(cell.x + x, cell.y + y)).has_bridge()) return true;
        }
    }
    return false;
}

}  // namespace

void LineWalker::add_possible_block(bool Uncertainties::* cause) {
    walk_.uncertainties.*cause = true;
    can_block_ = true;
}

bool LineWalker::test_sample(Position position, Ground ground, const std::optional<Cliff>& cliff) {
    if (ground.presence == Presence::unknown) {
        add_possible_block(&Uncertainties::unknown_ground);
        can_pass_ |= gun_.weapon.warhead.destroys_walls;
        return false;
    }
    walk_.has_overlay |= ground.may_have_wall();
    const SampleTest test(gun_, attacker_, target_, structures_, position, ground, cliff.has_value(),
                          start_ground_.level > target_.level);
    const SampleOutcome nominal_outcome = test.compute_outcome(0);
    if (nominal_outcome != SampleOutcome::passes && !walk_.obstruction && !walk_.forgiven_obstruction) {
        const Obstruction obstruction{test.find_obstruction(0), convert_to_cell(position)};
        (nominal_outcome == SampleOutcome::blocks ? walk_.obstruction : walk_.forgiven_obstruction) = obstruction;
        if (walk_.obstruction) walk_.cliff = cliff;
    }

    bool can_continue = false;
    const unsigned open_assumptions = test.get_open_assumptions();
    // Visits every subset of the open assumptions.
    for (unsigned assumptions = open_assumptions;; assumptions = (assumptions - 1) & open_assumptions) {
        const SampleOutcome outcome = assumptions == 0 ? nominal_outcome : test.compute_outcome(assumptions);
        can_continue |= outcome == SampleOutcome::passes;
        can_pass_ |= outcome == SampleOutcome::forgiven;
        can_block_ |= outcome == SampleOutcome::blocks;
        if (assumptions == 0) return !can_continue;
        for (unsigned remaining = assumptions; remaining != 0; remaining &= remaining - 1) {
            const unsigned assumption = 1U << std::countr_zero(remaining);
            const SampleOutcome other_outcome = test.compute_outcome(assumptions ^ assumption);
            if (other_outcome != outcome)
                walk_.uncertainties.*test.get_cause(assumption, outcome, other_outcome) = true;
        }
    }
}

void LineWalker::run_second_walk(Position from, Position to, const Terrain& terrain) {
    if (!can_pass_) return;
    if (gun_.mount.has_spawns && is_beside_bridge(convert_to_cell(attacker_.centre), terrain))
        add_possible_block(&Uncertainties::carrier_bridge);

    const Projectile& projectile = gun_.weapon.projectile;
    const bool tests_ground = projectile.subject_to_ground && !attacker_.is_airborne && !target_.is_airborne &&
                              !attacker_.foundation && !gun_.mount.aircraft && !gun_.mount.open_topped;
    const bool tests_land_type = projectile.subject_to_land || projectile.subject_to_water;
    if (!tests_ground && !tests_land_type) return;

    // Phobos multiplies by the reciprocal, where the game divides, and samples the far end too.
    const std::int32_t step_count = compute_line_samples(from, to).count;
    const double reciprocal = step_count == 0 ? 0 : 1.0 / step_count;
    const Offset line = to - from;
    const LineSamples samples{
        from, {truncate_to_int32(line.x * reciprocal), truncate_to_int32(line.y * reciprocal)}, step_count + 1};
    for (std::int32_t index = 0; index < samples.count; ++index) {
        const Position position = samples.get_position(index);
        const Ground ground = terrain.get_ground_under(position);
        if (ground.presence == Presence::unknown) {
            add_possible_block(&Uncertainties::unknown_ground);
            continue;
        }
        const std::int32_t max_ground_z = (ground.level + (ground.ramp == Ramp::flat ? 0 : 2)) * leptons_per_level;
        if (tests_ground && max_ground_z > std::min(from.z, to.z)) add_possible_block(&Uncertainties::ground_collision);
        if (!tests_land_type) continue;

        const bool is_water = is_wet(ground.land);
        const bool blocks = is_water ? projectile.subject_to_water : projectile.subject_to_land;
        if (blocks && !walk_.obstruction)
            walk_.obstruction = {is_water ? Verdict::water : Verdict::land, convert_to_cell(position)};
        if (ground.land == LandType::shore && projectile.subject_to_land != projectile.subject_to_water) {
            add_possible_block(&Uncertainties::land_type);
        } else if (blocks) {
            can_pass_ = false;
            return;
        }
    }
}

LineWalk walk_line(const Gun& gun, const Combatant& attacker, const Combatant& target, Position from, Position to,
                   const Terrain& terrain, const StructureMap& structures) {
    const Projectile& projectile = gun.weapon.projectile;
    LineSamples samples = compute_line_samples(from, to);
    if (!projectile.subject_to_cliffs && !projectile.subject_to_walls && !gun.is_subject_to_buildings())
        samples.count = 0;
    LineWalker walker(gun, attacker, target, terrain.get_ground_under(from), structures);
    walker.run_first_walk(samples, terrain);
    if (gun.needs_second_walk()) walker.run_second_walk(from, to, terrain);
    return walker.get_result();
}

}  // namespace leptoscope::westwood
