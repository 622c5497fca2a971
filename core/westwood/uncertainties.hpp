// The unknowns of terrain and geometry on which a range verdict can depend.
#pragma once

#include <span>
#include <string_view>

namespace leptoscope::westwood {

/// `get_uncertainty_descriptors` explains each member.
struct Uncertainties {
    bool slope = false;
    bool foundation = false;
    bool flight = false;
    bool walls = false;
    bool shell_speed = false;
    bool unknown_ground = false;
    bool land_type = false;
    bool wall_alliance = false;
    bool building_alliance = false;
    bool solid_level = false;
    bool solid_height = false;
    bool gate = false;
    bool ground_collision = false;
    bool carrier_bridge = false;
    bool bridge_elevation = false;

    bool operator==(const Uncertainties&) const = default;
    constexpr bool any() const { return *this != Uncertainties{}; }
    void merge(const Uncertainties& other);
};

struct UncertaintyInfo {
    bool Uncertainties::* member;
    std::string_view key;  ///< As the module and CSV files spell it.
    std::string_view label;
    std::string_view phrase;  ///< Follows "depends on".
    std::string_view explanation;
};

std::span<const UncertaintyInfo> get_uncertainty_descriptors();

}  // namespace leptoscope::westwood
