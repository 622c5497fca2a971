#include "core/scene/sentinel/results.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/sentinel/object_readouts.hpp"
#include "core/scene/sentinel/platforms.hpp"
#include "core/scene/sentinel/plots.hpp"
#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/query_context.hpp"
#include "core/scene/sentinel/selection.hpp"

namespace leptoscope::sentinel {
namespace {

OverlayInput get_overlay_input(const QueryContext& context) {
    const Scene& scene = context.scene;
    const View& view = scene.view;
    const QueryDescriptor& query = get_query(view.query_kind);
    OverlayInput input{.kind = query.kind, .world = scene.document.world};
    if (query.category == QueryCategory::play) {
        input.world = context.diagram.world;
        input.viewer = input.world->get_player_slot();
        const int real_count = input.viewer ? input.world->count_boulders_under(*input.viewer) : 0;
        input.boulder_count = query.uses_hypothetical_boulders && view.hypothetical_boulders
                                  ? *view.hypothetical_boulders
                                  : std::min(real_count, max_boulder_count);
        return input;
    }
    input.viewer = query.category == QueryCategory::watchers ? get_subject_robot(scene) : view.viewer;
    input.boulder_count = get_boulder_count(scene);
    input.goal = get_goal_tile(scene);
    input.watcher_filter = view.watcher_filter;
    input.landscape = scene.document.landscape;
    if (query.kind == QueryKind::arrival) input.start_frame = view.playhead;
    return input;
}

std::shared_ptr<const Overlay> get_overlay(const QueryContext& context) {
    const auto build_overlay = get_query(context.scene.view.query_kind).build_overlay;
    if (build_overlay == nullptr) return nullptr;
    const OverlayInput input = get_overlay_input(context);
    return context.cache.overlay.get_or_compute(input, [&] { return build_overlay(input, context.cache.maps); });
}

void add_selection_readouts(QueryContext& context) {
    const View& view = context.scene.view;
    const World& world = context.scene.get_world();
    if (view.picked_tile) context.readouts.push_back(build_ground_readout(world, *view.picked_tile));
    if (view.selected) context.readouts.push_back(build_object_readout(world, *view.selected));
}

}  // namespace

WorldResultCache::WorldResultCache() : entries_(std::make_unique<Entries>()) {}

WorldResultCache::WorldResultCache(const WorldResultCache& /*other*/) : WorldResultCache() {}

WorldResultCache& WorldResultCache::operator=(const WorldResultCache& other) {
    if (this != &other) entries_ = std::make_unique<Entries>();
    return *this;
}

WorldResultCache::~WorldResultCache() = default;

const Trace& find_longest_trace(const std::vector<Trace>& traces) {
    return *std::ranges::max_element(traces, {}, [](const Trace& trace) { return trace.samples.size(); });
}

SceneResults compute_results(const Scene& scene, WorldResultCache& cache, const Preferences& preferences) {
    const View& view = scene.view;
    QueryContext context{scene, cache.get_entries(), get_preferred_platform(preferences)};
    get_query(view.query_kind).add_results(context);

    if (!context.diagram.game) {
        add_selection_readouts(context);
        if (!context.diagram.sights && view.viewer) {
            context.set_sights_result(scene.get_world(), {*view.viewer, view.aim, view.may_rise});
        }
    }
    context.readouts.push_back(build_landscape_readout(scene.document, context.platform));
    if (!context.plot) {
        context.plot = context.diagram.traces.empty()
                           ? build_section_plot(scene.get_world(), view.picked_tile.value_or(get_home_tile(scene)))
                           : build_profile_plot(context.diagram.traces);
    }

    SceneResults results{.overlay = get_overlay(context), .plot = std::move(context.plot)};
    results.readouts = std::move(context.readouts);
    results.sentinel_results = std::make_shared<const WorldResults>(std::move(context.diagram));
    return results;
}

}  // namespace leptoscope::sentinel
