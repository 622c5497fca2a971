// The user's own files, which are immutable and which every copy of a scene shares.
#pragma once

#include <memory>

#include "core/westwood/terrain.hpp"

namespace leptoscope::westwood {

class TypeCatalog;
struct Document;
struct Map;

struct ImportState {
    /// Null if there are no files. Its game is the document's.
    std::shared_ptr<const TypeCatalog> catalog{};
    /// For a mod with tiles of its own, where the stock theater's ramps would be wrong.
    bool are_slopes_uncertain = false;
    /// The map's rules apply, but the document has neither its ground nor its objects.
    bool is_map_hidden = false;
    /// The state before the files were last read again, for the diff. Neither saved nor compared.
    std::shared_ptr<const TypeCatalog> previous_catalog{};
    std::shared_ptr<const Document> previous_document{};

    bool operator==(const ImportState& other) const;

    /// Returns null if there is no map or it is hidden.
    const Map* get_map() const;
    /// Returns the map's ground before any painting. `get_map` must not be null.
    Terrain build_terrain() const;
};

}  // namespace leptoscope::westwood
