// How many of a set of defenders can fire on a target in each cell.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/westwood/combat/party.hpp"
#include "core/westwood/reach_map.hpp"

namespace leptoscope::westwood {

/// Row by row over `area`, for a target placed at each cell's centre; for a building, with its origin there.
struct Coverage {
    Area area{};
    std::vector<std::uint16_t> definite_counts{};  ///< Defenders for which `can_fire` is true.
    std::vector<std::uint16_t> possible_counts{};  ///< Defenders for which it is true or empty.
    bool operator==(const Coverage&) const = default;
};

/// Keeps each defender's contribution, so that an update recomputes only those that an edit affects.
class CoverageCache {
public:
    /// Covers the terrain's area; cells that are off the map count 0. `target`'s X and Y are ignored. The reference is
    /// valid until the next call. At most 65535 defenders.
    const Coverage& update(const CombatEnvironment& environment, std::span<const Party> defenders, const Party& target);

private:
    struct Contribution {
        Party defender;
        ReachMap map;
        bool has_unknown_weapons = false;  ///< It may cover every cell, and `map` is empty.
    };

    Contribution compute_contribution(const Party& defender) const;
    /// `increment` is 1 or -1.
    void add_counts(const Contribution& contribution, int increment);
    void add_unknown_counts(int increment);

    CombatEnvironment environment_;
    Party target_;
    std::vector<Contribution> contributions_;
    Coverage coverage_;
    int unknown_weapon_count_ = 0;  ///< Of `contributions_`.
};

Coverage compute_coverage(const CombatEnvironment& environment, std::span<const Party> defenders, const Party& target);

struct CoveringDefender {
    std::size_t index = 0;  ///< Into `defenders`.
    bool is_definite = false;
};

/// The defenders that `Coverage::possible_counts` counts in `cell`.
std::vector<CoveringDefender> find_covering_defenders(const CombatEnvironment& environment,
                                                      std::span<const Party> defenders, const Party& target, Cell cell);

enum class CoverageChange : std::uint8_t { none, gained, lost, uncertain };

/// Row by row over `after.area`. `gained` and `lost` are changes between no defender and a definite one; `uncertain` is
/// a change to or from a cell that only possible defenders cover.
std::vector<CoverageChange> compare_coverage(const Coverage& before, const Coverage& after);

}  // namespace leptoscope::westwood
