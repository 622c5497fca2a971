// One descriptor for each rules key. The INI reader, provenance, serialization, overrides, the bindings, the panels and
// the diff all iterate over these tables, so a new key is a member and a row.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "core/westwood/game.hpp"
#include "core/westwood/type_rules.hpp"
#include "core/westwood/weapon.hpp"

namespace leptoscope::westwood {

/// The value of any key. `std::monostate` is an empty optional.
using KeyValue = std::variant<std::monostate, bool, std::int32_t, float, Leptons, std::string>;

/// A `Leptons` member is written in cells in an INI file, and in leptons everywhere else.
template <class Owner>
using KeyMember = std::variant<bool Owner::*, std::int32_t Owner::*, float Owner::*, Leptons Owner::*,
                               std::string Owner::*, std::optional<bool> Owner::*, std::optional<std::int32_t> Owner::*,
                               std::optional<float> Owner::*, std::optional<Leptons> Owner::*>;

struct GameSet {
    std::uint8_t bits = 0;
    constexpr bool contains(Game game) const { return (bits >> std::to_underlying(game) & 1) != 0; }
};

inline constexpr GameSet all_games{0b111};
inline constexpr GameSet ts_only{0b001};
inline constexpr GameSet ra2_only{0b010};
inline constexpr GameSet yr_only{0b100};
inline constexpr GameSet ra2_and_yr{0b110};

/// The party whose value can change a verdict. A link may omit the values of the other roles.
enum class KeyRole : std::uint8_t { attacker, target, both, obstacle, placement };

/// The part of a descriptor that does not depend on the owner's type.
struct KeyInfo {
    /// Empty for a state that no file sets. A final `*` matches any suffix. Several rows may share one key.
    std::string_view ini_key{};
    /// Unique within its table, and stable.
    std::string_view json_key{};
    std::string_view label{};
    GameSet games = all_games;
    /// The extension that adds the key.
    Extension extension = Extension::none;
    /// The first scene format that holds it. Rows of format 1 come first, in that format's order, and are unbounded.
    std::int32_t since_version = 2;
    /// Global keys only.
    std::string_view ini_section{};
    KeyRole role = KeyRole::attacker;
    /// Whether a panel shows the key even while it has its default value.
    bool is_common = false;
    /// Labels for the values 0, 1, 2... of an integer. Other values remain valid.
    std::span<const std::string_view> value_labels{};

    /// If set, converts the INI text instead of the reader for the member's type.
    KeyValue (*parse)(std::string_view text) = nullptr;
    /// The member is a bool that is true if the INI integer is not 0.
    bool is_nonzero_test = false;

    /// The key's effect is not modelled: while `is_key_set`, a shot that nothing else refuses depends on it.
    bool is_unmodelled_gate = false;
    /// The value that is least likely to refuse a shot, if that is not the default.
    std::optional<std::int32_t> permissive_value{};

    constexpr bool applies_to(Game game, Extensions extensions) const {
        return games.contains(game) && extensions.is_active(extension, game);
    }
    /// `json_key` in camel case.
    std::string get_js_key() const;
};

template <class Owner>
struct RulesKey {
    KeyMember<Owner> member;
    KeyInfo info;

    /// Calls `visitor` with a reference to this key's member of `owner`, which may be const.
    template <class Visitor>
    decltype(auto) visit_member(auto& owner, Visitor&& visitor) const {
        return std::visit([&](auto pointer) -> decltype(auto) { return visitor(owner.*pointer); }, member);
    }
    KeyValue get_value(const Owner& owner) const;
    /// Returns false, and changes nothing, if `value` does not have the member's type.
    bool set_value(Owner& owner, const KeyValue& value) const;
    /// Whether `owner` differs from `Owner{}` in this key.
    bool is_key_set(const Owner& owner) const;
};

/// What the user says about an object, since no rules file does. An empty optional is tried both ways.
struct PartyState {
    bool is_garrisoned = false;
    bool is_bunkered = false;
    bool is_in_open_transport = false;
    bool is_veteran = false;
    bool is_elite = false;
    bool is_deployed = false;
    std::int32_t turret_mode = 0;  ///< Ignored for a `Gunner` vehicle that has an occupant.
    std::int32_t gattling_stage = 0;
    bool is_overpowered = false;
    bool is_allied_target = false;
    std::optional<bool> is_submerged{};
    std::optional<bool> has_soviet_occupant{};
    std::optional<bool> are_obstacles_allied{};  ///< For the walls and buildings whose relation is otherwise unknown.
    std::optional<bool> is_moving{};
    std::optional<bool> is_prefiring{};
    std::optional<bool> is_reloading{};
    std::string forced_slot{};  ///< A slot key such as "Secondary". If empty, the game's choice applies.
    bool operator==(const PartyState&) const = default;
};

/// `Owner` is `RangeRules`, `TypeRules`, `Weapon`, `Projectile`, `Warhead`, `EffectRules` or `PartyState`. The table of
/// `Weapon` does not include those of its projectile and warhead. New rows are appended.
template <class Owner>
std::span<const RulesKey<Owner>> get_keys();

/// Returns null if no row has `json_key`.
template <class Owner>
const RulesKey<Owner>* find_key(std::string_view json_key);

/// Formats `value` as an INI file would: "yes", "5.75". An empty optional is "not set".
std::string format_key_value(const KeyValue& value);

/// Whether the comma-separated `list` has `item`, in any letter case.
bool contains_list_item(std::string_view list, std::string_view item);

}  // namespace leptoscope::westwood
