// The objects in a Westwood scene.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/westwood/overrides.hpp"
#include "core/support/bounds.hpp"
#include "core/support/copy_on_write.hpp"
#include "core/support/result.hpp"
#include "core/westwood/combat/party.hpp"
#include "core/westwood/facing.hpp"
#include "core/westwood/turner.hpp"

namespace leptoscope::westwood {

inline constexpr std::size_t max_objects = 20'000;
inline constexpr std::size_t max_orders = 16;
/// Of any list within one object: weapons, armours, effects, unknown values or overrides.
inline constexpr std::size_t max_list_size = 65'536;
/// Names are UTF-8.
inline constexpr std::size_t max_name_bytes = 128;
inline constexpr Bounds id_bounds{1, 1 << 30};
/// The extent of 16-bit cell numbers.
inline constexpr Bounds coordinate_bounds{-32767 * leptons_per_cell, 32767 * leptons_per_cell};
inline constexpr Bounds altitude_bounds{0, 32767};
inline constexpr Bounds order_tick_bounds{0, 1023};

/// Stable through every edit and undo.
struct ObjectId {
    std::int32_t value = 0;
    auto operator<=>(const ObjectId&) const = default;
};

/// Indexed by `TechnoKind`.
inline constexpr std::array<std::string_view, 4> object_kind_titles{"Vehicle", "Infantry", "Aircraft", "Building"};

/// At `tick`, start to turn to `goal`.
struct TurnOrder {
    Tick tick = 0;
    Facing goal{};
    bool operator==(const TurnOrder&) const = default;
};

/// `type` holds the effective values: the imported ones with `overrides` applied. Its name is empty unless it came from
/// a rules file or a map. `placement` has a foundation if and only if the object is a building.
struct Object : Party {
    ObjectId id{};
    std::string name{};               ///< May be empty; see `format_label`.
    Facing facing{};                  ///< Before any order.
    std::vector<TurnOrder> orders{};  ///< By ascending tick.
    /// The index among the imported map's objects, so that a new version of the map updates this one in place.
    std::optional<std::int32_t> map_object_index{};
    /// Recorded only for an imported type. Edits derive them; see `record_overrides`.
    std::vector<FieldOverride> overrides{};
    /// See `Passability`. If empty, the imported rules or the type's SpeedType decide.
    std::optional<std::uint16_t> land_type_mask{};
    bool operator==(const Object&) const = default;

    TechnoKind get_kind() const { return type->kind; }
    bool is_armed() const { return !type->weapons.empty() || occupant.has_value(); }
    bool has_imported_type() const { return !type->name.empty(); }
};

/// Returns its name, or else its type's, or else "Vehicle 3".
std::string format_label(const Object& object);

/// Rejects any value that a scene file could not hold.
Result<> validate_object(const Object& object);
Result<> validate_profile(const TypeProfile& type);

/// Returns the turner after every order up to and including `tick`.
Turner compute_turner(const Object& object, Tick tick);
inline Facing compute_facing(const Object& object, Tick tick) { return compute_turner(object, tick).read_facing(tick); }
/// Returns the tick at which its last turn ends.
Tick compute_last_tick(const Object& object);

/// Objects by ascending id. Copies share both the list and each object, so an edit copies one pointer per object.
class ObjectList {
public:
    std::span<const CopyOnWrite<Object>> get_all() const { return *list_; }
    std::size_t size() const { return list_->size(); }
    /// Returns the id above all of those in the list.
    ObjectId get_next_id() const;

    const Object* find(std::optional<ObjectId> id) const;
    /// Keeps `object.id` if that is above all others, and otherwise assigns the next.
    ObjectId add(CopyOnWrite<Object> object);
    /// These two require the id of an object in the list.
    void replace(Object object);
    void remove(ObjectId id);

    bool operator==(const ObjectList&) const = default;

private:
    std::size_t find_index(ObjectId id) const;

    CopyOnWrite<std::vector<CopyOnWrite<Object>>> list_;
};

}  // namespace leptoscope::westwood
