// The values that a stack of rules layers gives each type, weapon, projectile and warhead, with the file and line of
// each. Names are valid UTF-8.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/westwood/combat/party.hpp"
#include "core/westwood/files/source.hpp"

namespace leptoscope::westwood {

/// Indexed by `TechnoKind`.
inline constexpr std::array<std::string_view, 4> type_list_sections{"VehicleTypes", "InfantryTypes", "AircraftTypes",
                                                                    "BuildingTypes"};

/// The largest mods have a tenth of these.
inline constexpr std::size_t max_types = 20'000;
inline constexpr std::size_t max_weapons = 20'000;
inline constexpr std::int32_t max_weapon_count = 127;

struct KeySource {
    std::string_view json_key;
    Source source;
};

/// The part of `RulesSection` that does not depend on the type of its values.
struct SectionInfo {
    std::string name{};
    Source section{};                  ///< The first header that is read. Empty if there is none.
    std::vector<KeySource> sources{};  ///< Only for keys that a file sets.
    std::vector<UnknownValue> unknown_values{};
    std::vector<std::string> unrecognized_range_keys{};

    /// Empty if no file sets the key, which then has its default value.
    Source find_source(std::string_view json_key) const;
};

/// `values` has one member for each row of `get_keys<Values>()`.
template <class Values>
struct RulesSection : SectionInfo {
    Values values{};
};

/// An index into one of the lists of `Rules`, or nothing for `none`.
using Reference = Sourced<std::optional<std::size_t>>;

using GlobalRules = RulesSection<RangeRules>;
using ProjectileType = RulesSection<Projectile>;

struct WarheadType : RulesSection<Warhead> {
    std::vector<VersesEntry> verses{};  ///< Only the armours that differ from 100% with fire allowed.
    Source verses_source{};
};

/// `values` includes those of its projectile and warhead.
struct WeaponType : RulesSection<Weapon> {
    Reference projectile{};
    Reference warhead{};
};

/// A Phobos effect that changes weapon range.
struct EffectType : RulesSection<EffectRules> {
    bool is_permanent = false;
};

struct WeaponSlot {
    std::string key;  ///< "Primary", "EliteWeapon2".
    Reference weapon{};
};

/// What decides whether a building can be fitted to another as an upgrade.
struct UpgradeRules {
    std::vector<std::string> hosts{};  ///< `PowersUpBuilding`, and Phobos's `PowersUp.Buildings`.
    std::int32_t to_level = -1;
    std::int32_t max_level = 0;  ///< `Upgrades`, as a host.
};

/// The games' term for anything that can be built or placed, and may carry weapons.
struct TechnoType : RulesSection<TypeRules> {
    TechnoKind kind{};
    Source listed{};
    Sourced<std::string> title{};       ///< `Name`.
    Sourced<std::string> ui_name{};     ///< A label of the string tables.
    std::string display_name{};         ///< The text of `ui_name`, or else `title`, or else `name`.
    std::vector<std::string> owners{};  ///< The countries in `Owner`.
    bool is_buildable = false;          ///< It has an owner, and a `TechLevel` from 0 to 10.

    std::vector<WeaponSlot> slots{};  ///< Only those that hold a weapon, the ordinary before the elite.
    /// `OccupyWeapon` and `EliteOccupyWeapon`, and under `alternative_slot` the weapons that `unknown_values` names.
    std::vector<WeaponSlot> extra_slots{};
    std::vector<RangeEffect> effects{};

    /// For a building, unless art that is missing could change it.
    std::optional<Sourced<Foundation>> foundation{};
    std::vector<Cell> occupied_cells{};  ///< Of a custom foundation.
    UpgradeRules upgrade{};
};

struct OverlayType {
    std::string name{};
    std::optional<bool> is_wall = false;  ///< Empty if the files do not settle it.
    bool is_tiberium = false;
    std::optional<LandType> land_type{};  ///< Empty if the tile's land type applies.
};

struct Rules {
    GlobalRules globals{};
    std::vector<TechnoType> types{};  ///< Infantry, vehicles, aircraft and then buildings, each in list order.
    std::vector<WeaponType> weapons{};
    std::vector<ProjectileType> projectiles{};
    std::vector<WarheadType> warheads{};
    std::vector<EffectType> effects{};
    std::vector<OverlayType> overlays{};  ///< Indexed by overlay number.
    /// By lowercase SpeedType: bit `n` is set if it can enter `LandType` number `n`. Empty without land type sections.
    std::map<std::string, std::uint16_t, std::less<>> land_type_masks{};
    std::string wall_tower{};
    bool is_cliff_back_impassable = true;
    /// The path of a rules file that is named but missing, or empty.
    std::string missing_path{};
};

}  // namespace leptoscope::westwood
