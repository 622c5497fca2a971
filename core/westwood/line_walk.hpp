// The walk from attacker to target that Red Alert 2 and Yuri's Revenge make for cliffs and walls, Ares's test for solid
// buildings within it, and Phobos's second walk for land and water.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <optional>

#include "core/westwood/combatant.hpp"
#include "core/westwood/gun.hpp"
#include "core/westwood/uncertainties.hpp"

namespace leptoscope::westwood {

inline constexpr std::int32_t cliff_levels = 4;

/// One sample for each cell along the longer axis, starting on the attacker. The target's own point is never sampled.
struct LineSamples {
    Position start{};
    Offset stride{};
    std::int32_t count = 0;

    constexpr Position get_position(std::int32_t index) const {
        return start + Offset{stride.x * index, stride.y * index, stride.z * index};
    }
    /// `last_index` is included.
    constexpr LineSamples get_subrange(std::int32_t first_index, std::int32_t last_index) const {
        return {get_position(first_index), stride, last_index - first_index + 1};
    }
};

inline LineSamples compute_line_samples(Position from, Position to) {
    const Cell first = convert_to_cell(from);
    const Cell last = convert_to_cell(to);
    const std::int32_t count = std::max(std::abs(last.x - first.x), std::abs(last.y - first.y));
    if (count == 0) return {from};
    const Offset line = to - from;
    return {from, {line.x / count, line.y / count, line.z / count}, count};
}

struct Cliff {
    Cell cell{};
    std::int32_t level = 0;
    std::int32_t previous_level = 0;
};

struct Obstruction {
    Verdict verdict = Verdict::cliff;
    Cell cell{};
};

/// All but `uncertainties` take every unknown at its nominal value.
struct LineWalk {
    LineSamples samples{};
    std::optional<Obstruction> obstruction{};  ///< What refuses the shot.
    std::optional<Cliff> cliff{};              ///< Set if `obstruction` is a cliff.
    /// What ended the first walk without refusing the shot, because the weapon can destroy it.
    std::optional<Obstruction> forgiven_obstruction{};
    bool has_overlay = false;       ///< A sample's cell has a wall, or an overlay of unknown type.
    Uncertainties uncertainties{};  ///< Empty if the result is the same for every value of the unknowns.

    constexpr Verdict get_verdict() const { return obstruction ? obstruction->verdict : Verdict::ok; }
    constexpr bool is_certainly_blocked() const { return obstruction && !uncertainties.any(); }
};

constexpr bool is_cliff(std::int32_t level, std::int32_t previous_level, std::int32_t attacker_level) {
    return level - previous_level >= cliff_levels && level > attacker_level;
}

/// The level that the cliff test uses. Ares raises every cell of a bridge.
constexpr std::int32_t get_walk_level(Ground ground, bool has_ares) {
    return has_ares && ground.has_bridge() ? ground.level + deck_levels : get_effective_level(ground);
}

/// One shot's walks. It follows every value of each unknown that it meets, so it runs once for all of them.
class LineWalker {
public:
    /// `start_ground` is under the start of the line of fire.
    LineWalker(const Gun& gun, const Combatant& attacker, const Combatant& target, Ground start_ground,
               const StructureMap& structures)
        : gun_(gun), attacker_(attacker), target_(target), structures_(structures), start_ground_(start_ground) {}

    /// `samples` may be a part of the line outside which nothing can block. `cells.at(cell)` returns a `Ground`.
    template <class CellSource>
    void run_first_walk(const LineSamples& samples, const CellSource& cells) {
        constexpr std::int32_t unknown_level = std::numeric_limits<std::int32_t>::max();
        const bool has_ares = gun_.has_ares();
        const bool tests_cliffs = gun_.weapon.projectile.subject_to_cliffs;
        const bool tests_buildings = gun_.is_subject_to_buildings();
        const std::int32_t attacker_level = get_walk_level(start_ground_, has_ares);
        walk_.samples = samples;
        std::int32_t previous_level = unknown_level;
        for (std::int32_t index = 0; index < samples.count; ++index) {
            const Position position = samples.get_position(index);
            const Cell cell = convert_to_cell(position);
            const Ground& ground = cells.at(cell);
            const std::int32_t level = get_walk_level(ground, has_ares);
            const bool has_cliff = is_cliff(level, previous_level, attacker_level) && tests_cliffs;
            const bool is_unknown = ground.presence == Presence::unknown;
            if (has_cliff || is_unknown || ground.may_have_wall() || tests_buildings) {
                const auto cliff = has_cliff ? std::optional(Cliff{cell, level, previous_level}) : std::nullopt;
                if (test_sample(position, ground, cliff)) return;
            }
            // No cell is certain to be a cliff when it follows one of unknown height.
            previous_level = is_unknown ? unknown_level : level;
        }
        can_pass_ = true;
    }

    /// Call it after `run_first_walk`, with the ends of the whole line.
    void run_second_walk(Position from, Position to, const Terrain& terrain);

    bool is_certain() const { return !can_pass_ || !can_block_; }
    Verdict get_verdict() const { return walk_.get_verdict(); }
    LineWalk get_result() const {
        LineWalk walk = walk_;
        if (is_certain()) walk.uncertainties = {};
        return walk;
    }

private:
    /// Returns whether the walk ends at `position` for every value of the unknowns.
    bool test_sample(Position position, Ground ground, const std::optional<Cliff>& cliff);
    void add_possible_block(bool Uncertainties::* cause);

    const Gun& gun_;
    const Combatant& attacker_;
    const Combatant& target_;
    const StructureMap& structures_;
    Ground start_ground_;
    LineWalk walk_{};
    bool can_pass_ = false;
    bool can_block_ = false;
};

/// `from` and `to` are the ends of the line of fire, which need not be the two centres.
LineWalk walk_line(const Gun& gun, const Combatant& attacker, const Combatant& target, Position from, Position to,
                   const Terrain& terrain, const StructureMap& structures);

}  // namespace leptoscope::westwood
