// A document as the values with which shots are evaluated.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/scene/westwood/scene.hpp"
#include "core/support/memo.hpp"

namespace leptoscope::westwood {

/// Has no structures.
CombatEnvironment create_environment(const Document& document);

/// Whether any shot of `attacker` can be stopped by a building.
bool is_subject_to_buildings(const Document& document, const Party& attacker);

class StructureCache {
public:
    /// Returns the document's buildings other than `excluded_id`, with its alliances.
    const CopyOnWrite<StructureMap>& update(const Document& document, std::optional<ObjectId> excluded_id = {});

private:
    struct Input {
        std::vector<Structure> structures;
        CopyOnWrite<std::vector<Owner>> owners;
        bool operator==(const Input&) const = default;
    };

    Memo<Input, CopyOnWrite<StructureMap>> map_;
};

/// Returns `party` at X and Y 0, so that a cache key does not change as it moves.
Party remove_position(Party party);
/// Returns `party` with its origin at the centre of `cell`.
Party move_to_cell(Party party, Cell cell);

}  // namespace leptoscope::westwood
