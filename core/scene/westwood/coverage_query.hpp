// The two queries about a whole base: its coverage, and the positions from which it can be attacked safely.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/results/overlay.hpp"
#include "core/scene/westwood/environment.hpp"
#include "core/scene/westwood/results.hpp"
#include "core/support/memo.hpp"
#include "core/westwood/analysis/safe_positions.hpp"

namespace leptoscope::westwood {

struct QueryContext;

/// `target` has X and Y 0.
struct CoverageInput {
    CombatEnvironment environment;
    std::vector<Party> defenders;
    Party target;
    bool operator==(const CoverageInput&) const = default;
};

struct CoverageSummary {
    std::shared_ptr<const Overlay> overlay{};
    /// In a comparison, the cells gained, lost and uncertain; otherwise those covered, none and those that depend.
    std::int32_t definite_count = 0;
    std::int32_t lost_count = 0;
    std::int32_t depends_count = 0;
    std::optional<Cell> first_depends_cell{};
};

struct CoverageOverlayInput {
    CoverageInput current;
    std::optional<CoverageInput> previous;
    std::string title;
    bool operator==(const CoverageOverlayInput&) const = default;
};

/// `coverage.target` is the unit that is positioned.
struct SafePositionInput {
    CoverageInput coverage;
    std::vector<Party> targets;
    Passability passability;
    bool is_whole_base;
    bool operator==(const SafePositionInput&) const = default;
};

struct SafePositionSummary {
    struct TargetSummary {
        std::int32_t safe_count = 0;
        std::int32_t depends_count = 0;
        std::int32_t exposed_count = 0;
        std::optional<Cell> best_cell{};
    };

    std::shared_ptr<const Overlay> overlay{};
    std::vector<TargetSummary> targets{};
};

struct CoverageQueryCache {
    CoverageCache current;
    CoverageCache previous;
    Memo<CoverageOverlayInput, CoverageSummary> summary;
    Memo<SafePositionInput, SafePositionSummary> safe_positions;
};

/// Returns the objects whose fire the view's query counts, by ascending id. `document` may be an earlier one of
/// `scene`.
std::vector<const Object*> list_defenders(const Scene& scene, const Document& document);
/// Returns the objects that the safe-position query attacks: the target, or else the defenders' buildings.
std::vector<const Object*> list_safe_position_targets(const Scene& scene);

/// "Soviet and Neutral", or a phrase for the default.
std::string format_defending_owners(const Scene& scene);
/// Has the document's structures only if one of `defenders` is subject to them.
CoverageInput create_coverage_input(const Document& document, const std::vector<const Object*>& defenders,
                                    const Party& target, StructureCache& structures);
/// Returns `samples`, which has one for each cell of `area`, cropped to those that are not 0.
Overlay crop_overlay(Overlay overlay, const Area& area, const std::vector<std::uint8_t>& samples);

void add_coverage_results(QueryContext& context);
void add_safe_position_results(QueryContext& context);

}  // namespace leptoscope::westwood
