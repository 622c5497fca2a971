#include "core/scene/westwood/results.hpp"

#include <utility>

#include "core/scene/westwood/import/readouts.hpp"
#include "core/scene/westwood/queries.hpp"
#include "core/scene/westwood/query_context.hpp"
#include "core/support/text.hpp"

namespace leptoscope::westwood {
namespace {

Readout build_scene_readout(const Scene& scene) {
    const Document& document = scene.document;
    return {
        .id = "scene",
        .title = get_title(scene),
        .answer = document.objects.size() == 0 ? "Place an object to begin" : "Select an attacker, and then its target",
        .fields = {{"Game", std::string(get_title(document.game))},
                   {"Objects", format_text("{}", document.objects.size())}}};
}

/// Evaluates the selected pair's shot once, for every readout, plot and diagram.
void select_weapon(QueryContext& context) {
    const Scene& scene = context.scene;
    const Object* attacker = scene.get_attacker();
    if (!attacker) return;
    if (is_subject_to_buildings(scene.document, *attacker)) {
        context.environment.structures = context.cache.all_structures.update(scene.document);
    }
    const Object* target = scene.get_target();
    const Cell cell = convert_to_cell(attacker->placement.get_position());
    ShotEvaluation shot = evaluate_shot(context.environment, *attacker,
                                        target ? Party(*target) : move_to_cell(create_overlay_target(scene), cell));
    context.gun = shot.gun;
    if (shot.gun) context.world_results.weapon_slot = shot.slot;
    if (target) context.shot = std::move(shot);
}

}  // namespace

WorldResultCache::WorldResultCache() : entries_(std::make_unique<Entries>()) {}
WorldResultCache::WorldResultCache(const WorldResultCache& other)
    : entries_(std::make_unique<Entries>(*other.entries_)) {}
WorldResultCache::~WorldResultCache() = default;

WorldResultCache& WorldResultCache::operator=(const WorldResultCache& other) {
    if (this != &other) *entries_ = *other.entries_;
    return *this;
}

SceneResults compute_results(const Scene& scene, WorldResultCache& cache) {
    QueryContext context{scene, cache.get_entries(), create_environment(scene.document)};
    select_weapon(context);
    std::vector<Readout>& readouts = context.results.readouts;
    get_query(scene.view.query_kind).add_results(context);
    for (const QueryDescriptor& query : get_queries()) {
        if (query.build_readout == nullptr || !scene.get_attacker()) continue;
        readouts.insert(query.kind == scene.view.query_kind ? readouts.begin() : readouts.end(),
                        query.build_readout(context));
    }
    if (readouts.empty()) readouts.push_back(build_scene_readout(scene));
    add_import_readouts(scene, context.world_results.weapon_slot, readouts);
    context.results.westwood_results = std::make_shared<const WorldResults>(std::move(context.world_results));
    return std::move(context.results);
}

}  // namespace leptoscope::westwood
