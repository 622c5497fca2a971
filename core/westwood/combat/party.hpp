// An attacker or a target as a self-contained value: it refers to no file, so a link can carry it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/copy_on_write.hpp"
#include "core/westwood/combatant.hpp"
#include "core/westwood/rules_keys.hpp"
#include "core/westwood/structure_map.hpp"

namespace leptoscope::westwood {

enum class UnknownCause : std::uint8_t { missing_file, missing_section, unreadable_value, ambiguous_repeat };

/// `global` belongs in `CombatEnvironment`; `type` and `slot` in `TypeProfile`; the others in `MountedWeapon`.
enum class KeyGroup : std::uint8_t { global, type, slot, weapon, projectile, warhead, verses };

/// A value that the files do not settle. It is named in a verdict only if another value would change that verdict.
struct UnknownValue {
    UnknownCause cause = UnknownCause::missing_file;
    /// Shown to the user: "stock.ini", "[Shot]", "[Gun] Range". Entries with one name and alternatives vary together.
    std::string name{};
    KeyGroup group = KeyGroup::type;
    /// A `json_key`; for `slot` a slot key; for `verses` an armour. If empty, every key of the group.
    std::string key{};
    /// The only other reading. If empty, any value is possible. For `verses` it is a float. For `slot` it is the name
    /// of one of the profile's weapons, which may be in `alternative_slot`, or "" for no weapon.
    std::optional<KeyValue> alternative{};
    bool operator==(const UnknownValue&) const = default;
};

struct VersesEntry {
    std::string armor{};  ///< In lower case.
    double multiplier = 1;
    bool may_fire = true;  ///< The ForceFire flag of Ares and Vinifera. The stock games ignore it.
    bool operator==(const VersesEntry&) const = default;
};

/// The slot key of a weapon that only an `UnknownValue` refers to.
inline constexpr std::string_view alternative_slot = "Alternative";

struct MountedWeapon {
    /// "Primary", "Secondary", "Elite", "ElitePrimary", "Weapon3", "EliteWeapon3", "OccupyWeapon" and so on.
    std::string slot = "Primary";
    std::string name{};
    Weapon weapon{};
    /// An armour that is not listed has 100%.
    std::vector<VersesEntry> verses{};
    std::vector<UnknownValue> unknown_values{};
    /// Keys of the weapon or its projectile that have "Range" in their name, and that no table lists.
    std::vector<std::string> unrecognized_range_keys{};
    bool operator==(const MountedWeapon&) const = default;

    const VersesEntry& get_verses(std::string_view armor) const;
};

/// A Phobos effect that changes weapon range.
struct RangeEffect {
    std::string name{};
    EffectRules rules{};
    std::optional<bool> is_active = true;  ///< Empty if that depends on the state of play.
    bool operator==(const RangeEffect&) const = default;
};

/// Everything that the rules and the art say about one type. A building's includes its fitted upgrades' weapons.
struct TypeProfile {
    std::string name{};
    TechnoKind kind = TechnoKind::vehicle;
    TypeRules rules{};
    std::vector<MountedWeapon> weapons{};
    std::vector<RangeEffect> effects{};  ///< In the order attached.
    std::vector<UnknownValue> unknown_values{};
    std::vector<std::string> unrecognized_range_keys{};
    /// Read only for a building, for which empty means unknown. `place_type` copies it into a `Placement`.
    std::optional<Foundation> foundation{};
    std::vector<Cell> occupied_cells{};  ///< See `Structure`.
    bool operator==(const TypeProfile&) const = default;

    /// Returns null if the slot is empty.
    const MountedWeapon* find_weapon(std::string_view slot) const;
    /// Returns the reason for which `slot` could hold any weapon, or null. If `slot` is empty, for which all could.
    const UnknownValue* find_unknown_slot(std::string_view slot = {}) const;
};

using SharedProfile = CopyOnWrite<TypeProfile>;

struct Party {
    SharedProfile type{};
    Placement placement{};
    PartyState state{};
    House house = House::unknown;
    /// The infantry in a garrisoned building or in a `Gunner` vehicle. For a building it implies `is_garrisoned`.
    std::optional<SharedProfile> occupant{};
    /// The vehicle that carries this party. It implies `is_in_open_transport`.
    std::optional<SharedProfile> transport{};
    /// The user's switches. Each replaces the type's effect of the same name, or else follows the type's effects.
    std::vector<RangeEffect> effects{};
    bool operator==(const Party&) const = default;

    bool is_garrisoned() const { return type->kind == TechnoKind::building && (state.is_garrisoned || occupant); }
    bool is_passenger() const { return state.is_in_open_transport || transport; }
    /// The effects on its weapons, in the order attached, with the user's switches applied.
    std::vector<RangeEffect> list_effects() const;
};

/// Everything that a shot depends on apart from its two parties.
struct CombatEnvironment {
    Game game = Game::yr;
    Extensions extensions{};
    RangeRules rules{};
    std::vector<UnknownValue> unknown_values{};
    Terrain terrain{};
    /// May include the two parties, which never obstruct their own shot. A verdict reads the structures only with Ares.
    CopyOnWrite<StructureMap> structures{};
    bool operator==(const CombatEnvironment&) const = default;
};

/// Returns 0 for a type that does not fly.
Leptons get_cruising_altitude(Game game, const RangeRules& rules, const TypeProfile& type);

/// Returns a placement on the ground at `position`, with the foundation of `type`, known or not.
Placement place_type(const TypeProfile& type, Position position);

/// `building` must have a foundation in its placement.
Structure create_structure(const Party& building);

}  // namespace leptoscope::westwood
