// The table of query kinds. A new query is an enumerator, a row here, and the functions that the row names.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/scene/sentinel/scene.hpp"

namespace leptoscope {
struct Overlay;
}

namespace leptoscope::sentinel {

class MapCache;
struct OverlayInput;
struct QueryContext;

struct QueryDescriptor {
    QueryKind kind;
    /// In links and scene files.
    int code;
    std::string_view key;
    int first_version;
    QueryCategory category;
    std::string_view title;
    /// Whether `View::hypothetical_boulders` applies.
    bool uses_hypothetical_boulders;
    /// Null for a query without an overlay. It returns null if the scene lacks what the overlay needs.
    std::shared_ptr<const Overlay> (*build_overlay)(const OverlayInput& input, MapCache& maps);
    /// Adds the readouts, the plot and the diagram.
    void (*add_results)(QueryContext& context);
};

struct CategoryDescriptor {
    QueryCategory category;
    std::string_view title;
    std::string_view description;
    QueryKind default_kind;
};

/// In display order.
std::span<const QueryDescriptor> get_queries();
std::span<const CategoryDescriptor> get_categories();
const QueryDescriptor& get_query(QueryKind kind);
const CategoryDescriptor& get_category(QueryCategory category);

inline QueryCategory get_query_category(const View& view) { return get_query(view.query_kind).category; }

}  // namespace leptoscope::sentinel
