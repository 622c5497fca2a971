#include "core/scene/westwood/environment.hpp"

#include <algorithm>

namespace leptoscope::westwood {

CombatEnvironment create_environment(const Document& document) {
    return {.game = document.game,
            .extensions = document.extensions,
            .rules = document.rules,
            .unknown_values = document.unknown_values,
            .terrain = document.terrain};
}

bool is_subject_to_buildings(const Document& document, const Party& attacker) {
    if (!document.extensions.is_active(Extension::ares, document.game)) return false;
    const auto has_such_weapon = [](const TypeProfile& type) {
        return std::ranges::any_of(type.weapons, [](const MountedWeapon& mounted) {
            return mounted.weapon.projectile.subject_to_buildings || !mounted.unknown_values.empty();
        });
    };
    return has_such_weapon(*attacker.type) || (attacker.occupant && has_such_weapon(**attacker.occupant));
}

const CopyOnWrite<StructureMap>& StructureCache::update(const Document& document, std::optional<ObjectId> excluded_id) {
    Input input{.structures = {}, .owners = document.owners};
    for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
        if (object->placement.foundation && object->id != excluded_id)
            input.structures.push_back(create_structure(*object));
    }
    return map_.get_or_compute(input, [&] {
        std::vector<Alliance> alliances;
        for (std::size_t index = 0; index < input.owners->size(); ++index) {
            for (const House ally : (*input.owners)[index].allies)
                alliances.push_back({static_cast<House>(index + 1), ally});
        }
        return CopyOnWrite<StructureMap>(StructureMap(input.structures, std::move(alliances)));
    });
}

Party remove_position(Party party) {
    party.placement.x = party.placement.y = 0;
    return party;
}

Party move_to_cell(Party party, Cell cell) {
    party.placement.x = get_cell_centre(cell).x;
    party.placement.y = get_cell_centre(cell).y;
    return party;
}

}  // namespace leptoscope::westwood
