// Which fields of which cells the user has painted over an imported map.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/support/copy_on_write.hpp"
#include "core/westwood/terrain.hpp"

namespace leptoscope::westwood {

/// A set of the bits below. The values are stored in scene files.
using GroundFields = std::uint8_t;
inline constexpr GroundFields level_field = 1;
inline constexpr GroundFields ramp_field = 2;
inline constexpr GroundFields bridge_field = 4;
inline constexpr GroundFields wall_field = 8;
inline constexpr GroundFields land_field = 16;
inline constexpr GroundFields all_ground_fields = 31;

GroundFields find_differing_fields(Ground first, Ground second);
/// Returns `base` with the `fields` of `source`.
Ground copy_fields(Ground base, Ground source, GroundFields fields);

class PaintedCells {
public:
    struct Entry {
        Cell cell{};
        GroundFields fields = 0;
        bool operator==(const Entry&) const = default;
    };

    /// Row by row.
    std::span<const Entry> get_entries() const { return *entries_; }
    void add_fields(Cell cell, GroundFields fields);
    /// Returns `imported` with the painted fields of `painted`, in the cells that both know.
    Terrain apply_to(Terrain imported, const Terrain& painted) const;

    bool operator==(const PaintedCells&) const = default;

private:
    CopyOnWrite<std::vector<Entry>> entries_;
};

}  // namespace leptoscope::westwood
