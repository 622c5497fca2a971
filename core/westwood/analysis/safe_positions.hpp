// The cells in which a unit can stand, can fire on a target, and cannot be fired on. Path-finding is not considered.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/westwood/analysis/coverage.hpp"

namespace leptoscope::westwood {

/// Where a ground unit can stand. Walls and the environment's structures always block; a deck never does.
struct Passability {
    /// Bit `n` is set if the unit's SpeedType can enter `LandType` number `n`.
    std::uint16_t land_type_mask = 0;
    /// Trees and other `[Terrain]` objects.
    std::vector<Cell> blocked_cells{};
    bool operator==(const Passability&) const = default;
};

/// The lower-case SpeedType of `type`, with the default for its kind.
std::string_view get_speed_type(const TypeProfile& type);
/// The mask for rules that have no land type sections: water for ships, both for hovering and amphibious types, and
/// dry land other than rock for the rest.
std::uint16_t get_default_land_type_mask(const TypeProfile& type);

enum class PositionSafety : std::uint8_t {
    none,     ///< The unit cannot stand there, or cannot fire from there.
    exposed,  ///< A defender can fire on it.
    depends,  ///< It is safe for only some values of an unknown.
    safe,
};

struct SafePositions {
    Area area{};
    std::vector<PositionSafety> cells{};  ///< Row by row.
    std::int32_t safe_count = 0;
    std::int32_t depends_count = 0;
    /// The safe cell that is farthest from the target, or else the farthest that depends.
    std::optional<Cell> best_cell{};
};

/// `coverage` is that of the defenders against `unit`, and should count `target` among them. `unit`'s X and Y are
/// ignored. Call it for each building, with one `coverage`, to find those that can be destroyed unanswered.
SafePositions compute_safe_positions(const CombatEnvironment& environment, const Party& unit, const Party& target,
                                     const Coverage& coverage, const Passability& passability);

}  // namespace leptoscope::westwood
