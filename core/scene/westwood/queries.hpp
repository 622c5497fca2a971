// The table of query kinds. A new query is an enumerator, a row here, and the functions that the row names.
#pragma once

#include <span>
#include <string_view>

#include "core/scene/results/readout.hpp"
#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

struct QueryContext;

struct QueryDescriptor {
    QueryKind kind;
    /// In links and scene files.
    int code;
    std::string_view key;
    int first_version;
    std::string_view title;
    std::string_view description;
    /// Builds a readout that is shown under every query, while there is an attacker. Null if the readout needs the
    /// work of `add_results`, which then adds it.
    Readout (*build_readout)(const QueryContext& context);
    /// Adds the plot, the overlay and the diagrams, while this is the view's query.
    void (*add_results)(QueryContext& context);
};

/// In display order.
std::span<const QueryDescriptor> get_queries();
const QueryDescriptor& get_query(QueryKind kind);

}  // namespace leptoscope::westwood
