// Which of an object's state fields can change a verdict, so that a panel shows only those.
#pragma once

#include <vector>

#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

/// Returns the rows of `PartyState` that apply to `object` in the scene's game, or that are already set. It omits
/// `forced_slot`, whose choices are the slots of `object.type->weapons`.
std::vector<const RulesKey<PartyState>*> list_state_keys(const Document& document, const Object& object);

/// Whether `Party::occupant` applies: to a building that can be garrisoned, or to a `Gunner` vehicle.
bool accepts_occupant(const Document& document, const Object& object);
bool accepts_transport(const Document& document, const Object& object);

struct TypeChoice {
    std::string label;
    SharedProfile type;
};
/// From the imported types, or else from the presets.
std::vector<TypeChoice> list_occupant_choices(const Scene& scene, const Object& object);
std::vector<TypeChoice> list_transport_choices(const Scene& scene);

/// Returns the range effects of `object`'s type with the user's switches applied, followed by the other effects that
/// the files define, switched off. To switch one, put it in `Party::effects`.
std::vector<RangeEffect> list_effects(const Scene& scene, const Object& object);

}  // namespace leptoscope::westwood
