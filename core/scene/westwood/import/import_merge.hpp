// Derives a document's effective values from a reading of its files and from the user's overrides.
#pragma once

#include "core/scene/westwood/scene.hpp"
#include "core/support/result.hpp"

namespace leptoscope::westwood {

/// Moves `scene` from its current reading to `next`. A different map starts a new scene; adding the first map or
/// removing it keeps the objects that the user placed.
Result<> merge_import(Scene& scene, ImportState next);

/// Whether the two are versions of one map, judged by their contents. Two null pointers are the same map.
bool is_same_map(const Map* first, const Map* second);

/// Returns what the files say of `object`: its map object, or else an object of its type. Null if they have neither.
const Object* find_imported_object(const ImportState& imported, const Object& object);

/// Rebases `object`, its occupant and its transport on the files. Returns false if `find_imported_object` is null.
bool refresh_object(const ImportState& imported, Object& object);
/// For an object that is new to the scene: its differences from the files become its overrides.
void adopt_object(const ImportState& imported, Object& object);
/// Derives the global rules and their unknown values. Does nothing if there are no files.
void refresh_rules(Scene& scene);

/// Adds the map's houses to the document's owners. Returns the document's house for each of the catalog's numbers.
std::vector<House> merge_owners(Document& document, const TypeCatalog& catalog);
/// Derives the terrain and the blocked cells from the imported map, which must exist.
void refresh_terrain(Scene& scene);

}  // namespace leptoscope::westwood
