// The buildings that can stand in a line of fire, and the alliances that decide which obstacles a shot passes.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/westwood/foundation.hpp"

namespace leptoscope::westwood {

/// An owner. The caller assigns the numbers.
enum class House : std::uint16_t { unknown = 0 };

struct Structure {
    Cell origin{};
    /// Empty if unknown: it may then be any of `named_foundations`.
    std::optional<Foundation> foundation{};
    /// Offsets from `origin`. If empty, the structure fills its foundation.
    std::vector<Cell> occupied_cells{};
    std::optional<std::int32_t> solid_height = 0;  ///< In cells. Empty if unknown.
    std::int32_t solid_level = 1;
    bool is_gate = false;
    House owner = House::unknown;
    bool operator==(const Structure&) const = default;
};

struct WallOwner {
    Cell cell{};
    House owner = House::unknown;
    bool operator==(const WallOwner&) const = default;
};

/// One-way: `house` counts `ally` as an ally.
struct Alliance {
    House house = House::unknown;
    House ally = House::unknown;
    bool operator==(const Alliance&) const = default;
};

class StructureMap {
public:
    struct Occupancy {
        const Structure* structure = nullptr;
        bool is_certain = false;  ///< False if only some of an unknown foundation's sizes cover the cell.
    };

    StructureMap() = default;
    /// Houses that `alliances` does not join are enemies.
    explicit StructureMap(std::vector<Structure> structures, std::vector<Alliance> alliances = {},
                          std::vector<WallOwner> wall_owners = {});

    std::span<const Structure> get_structures() const { return structures_; }
    /// No projectile whose SolidLevel is below this is forgiven by any structure.
    std::int32_t get_min_solid_level() const { return min_solid_level_; }
    Occupancy find_structure(Cell cell) const;
    House get_wall_owner(Cell cell) const;
    /// Whether `house` is `other` or counts it as an ally. Empty if either is unknown.
    std::optional<bool> is_ally(House house, House other) const;

    /// Whether the alliances and the walls' owners are equal.
    bool has_same_relations(const StructureMap& other) const {
        return alliances_ == other.alliances_ && wall_owners_ == other.wall_owners_;
    }
    bool operator==(const StructureMap&) const = default;

private:
    struct CellEntry {
        std::uint32_t cell_key = 0;
        bool is_uncertain = false;
        std::uint32_t structure_index = 0;
        auto operator<=>(const CellEntry&) const = default;
    };

    std::vector<Structure> structures_;
    std::vector<Alliance> alliances_;
    std::vector<WallOwner> wall_owners_;
    std::vector<CellEntry> cells_;  ///< Sorted.
    std::int32_t min_solid_level_ = std::numeric_limits<std::int32_t>::max();
};

const StructureMap& get_empty_structure_map();

}  // namespace leptoscope::westwood
