#include "core/scene/westwood/object.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/support/text.hpp"

namespace leptoscope::westwood {
namespace {

/// A percentage of this size still fits a float.
constexpr double max_verses = 1e30;

Result<> validate_name(std::string_view name) {
    if (name.size() <= max_name_bytes) return {};
    return make_error("A name must be at most {} bytes long; received {} bytes.", max_name_bytes, name.size());
}

Result<> validate_orders(std::span<const TurnOrder> orders) {
    if (orders.size() > max_orders) {
        return make_error("An object can have at most {} turn orders; received {}.", max_orders, orders.size());
    }
    Tick min_tick = order_tick_bounds.low;
    for (const TurnOrder& order : orders) {
        if (!Bounds{min_tick, order_tick_bounds.high}.contains(order.tick)) {
            return make_error("Turn orders must be at ascending ticks from 0 to {}; received {}.",
                              order_tick_bounds.high, order.tick);
        }
        min_tick = order.tick + 1;
    }
    return {};
}

Result<> validate_effects(std::span<const RangeEffect> effects) {
    for (const RangeEffect& effect : effects) {
        if (!std::isfinite(effect.rules.range_multiplier) || !std::isfinite(effect.rules.extra_range)) {
            return make_error("The range multiplier and extra range of effect {} must be finite.", effect.name);
        }
    }
    return {};
}

Result<> validate_weapon(const MountedWeapon& weapon) {
    if (weapon.slot.empty()) return make_error("The slot key of weapon {} must not be empty.", weapon.name);
    if (!std::isfinite(weapon.weapon.projectile.gravity.value_or(0))) {
        return make_error("The Gravity of weapon {} must be finite.", weapon.name);
    }
    for (const VersesEntry& entry : weapon.verses) {
        if (std::abs(entry.multiplier) <= max_verses) continue;
        return make_error("The Verses of weapon {} against {} must be finite.", weapon.name, entry.armor);
    }
    return validate_name(weapon.name).and_then([&] { return validate_name(weapon.slot); });
}

Result<> validate_placement(const Placement& placement, TechnoKind kind) {
    if (!coordinate_bounds.contains(placement.x) || !coordinate_bounds.contains(placement.y)) {
        return make_error("X and Y must be from {} to {} leptons; received {}, {}.", coordinate_bounds.low,
                          coordinate_bounds.high, placement.x, placement.y);
    }
    if (!altitude_bounds.contains(placement.altitude.value)) {
        return make_error("Altitude must be from {} to {} leptons; received {}.", altitude_bounds.low,
                          altitude_bounds.high, placement.altitude.value);
    }
    const bool is_building = kind == TechnoKind::building;
    if (placement.foundation.has_value() != is_building || (placement.foundation_unknown && !is_building)) {
        return make_error("An object must have a foundation if and only if it is a building.");
    }
    return {};
}

}  // namespace

std::string format_label(const Object& object) {
    if (!object.name.empty()) return object.name;
    if (object.has_imported_type()) return object.type->name;
    const std::string_view kind = object_kind_titles[std::to_underlying(object.get_kind())];
    return object.id == ObjectId{} ? std::string(kind) : format_text("{} {}", kind, object.id.value);
}

Result<> validate_profile(const TypeProfile& type) {
    for (const MountedWeapon& weapon : type.weapons) {
        if (Result<> valid = validate_weapon(weapon); !valid) return valid;
    }
    return validate_name(type.name).and_then([&] { return validate_effects(type.effects); });
}

Result<> validate_object(const Object& object) {
    for (const std::optional<SharedProfile>& type : {std::optional(object.type), object.occupant, object.transport}) {
        if (Result<> valid = type ? validate_profile(**type) : Result<>{}; !valid) return valid;
    }
    return validate_placement(object.placement, object.get_kind())
        .and_then([&] { return validate_name(object.name); })
        .and_then([&] { return validate_effects(object.effects); })
        .and_then([&] { return validate_orders(object.orders); });
}

Turner compute_turner(const Object& object, Tick tick) {
    Turner turner = Turner::create_at_rest(object.facing);
    turner.set_rot(object.type->rules.rot);
    for (const TurnOrder& order : object.orders) {
        if (order.tick <= tick) turner.set_goal(order.goal, order.tick);
    }
    return turner;
}

Tick compute_last_tick(const Object& object) {
    if (object.orders.empty()) return 0;
    const Tick last_order_tick = object.orders.back().tick;
    return std::max(last_order_tick, compute_turner(object, last_order_tick).end);
}

std::size_t ObjectList::find_index(ObjectId id) const {
    const auto found =
        std::ranges::lower_bound(*list_, id, {}, [](const CopyOnWrite<Object>& object) { return object->id; });
    return static_cast<std::size_t>(found - list_->begin());
}

ObjectId ObjectList::get_next_id() const { return {list_->empty() ? 1 : list_->back()->id.value + 1}; }

const Object* ObjectList::find(std::optional<ObjectId> id) const {
    const std::size_t index = id ? find_index(*id) : size();
    return index < size() && get_all()[index]->id == id ? &*get_all()[index] : nullptr;
}

ObjectId ObjectList::add(CopyOnWrite<Object> object) {
    if (object->id < get_next_id()) object.get_mutable().id = get_next_id();
    return list_.get_mutable().emplace_back(std::move(object))->id;
}

void ObjectList::replace(Object object) {
    const std::size_t index = find_index(object.id);
    if (*get_all()[index] != object) list_.get_mutable()[index] = std::move(object);
}

void ObjectList::remove(ObjectId id) {
    const auto index = static_cast<std::ptrdiff_t>(find_index(id));
    std::vector<CopyOnWrite<Object>>& list = list_.get_mutable();
    list.erase(list.begin() + index);
}

}  // namespace leptoscope::westwood
