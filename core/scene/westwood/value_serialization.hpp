// The parts of `serialize_scene`. Each function's fields go into the record that is open.
#pragma once

#include <string_view>
#include <vector>

#include "core/scene/westwood/scene.hpp"
#include "core/serialization/archive.hpp"

namespace leptoscope::westwood {

/// Takes few packed bits while `value` is within `typical`.
void serialize_biased_integer(Archive& archive, std::string_view name, std::int32_t& value, Bounds typical,
                              Bounds bounds);
void serialize_foundation(Archive& archive, Foundation& foundation);
void serialize_cell(Archive& archive, Cell& cell);
void serialize_house(Archive& archive, std::string_view name, House& house);

/// A list that format 2 added, and that is absent while empty.
template <class Item, class SerializeItem>
void serialize_added_list(Archive& archive, std::string_view name, std::vector<Item>& items, std::size_t max_size,
                          const SerializeItem& serialize_item) {
    if (archive.serialize_extension(2, name, items.empty()))
        archive.serialize_list(name, items, max_size, serialize_item);
}

void serialize_rules(Archive& archive, RangeRules& rules);
void serialize_overrides(Archive& archive, std::vector<FieldOverride>& overrides);
void serialize_unknown_values(Archive& archive, std::vector<UnknownValue>& values);

/// All but the id. `area` only shortens the packed position. Without `has_type`, `object.type` is known to the reader.
void serialize_object(Archive& archive, Object& object, const Area& area, bool has_type = true);

/// Copies the keys that format 1 has.
template <class Owner>
void copy_original_keys(const Owner& source, Owner& destination) {
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        if (key.info.since_version > 1) break;
        key.set_value(destination, key.get_value(source));
    }
}

/// With an imported map, a reader leaves the merging of `document.terrain` with it to `restore_terrain`.
void serialize_terrain(Archive& archive, Document& document, const ImportState& imported);
/// Marks as painted each field that differs from the imported map's, and derives the terrain from the two.
void restore_terrain(Scene& scene, int version);

}  // namespace leptoscope::westwood
