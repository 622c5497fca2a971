#include "core/scene/scene.hpp"

#include "core/scene/sentinel/serialization.hpp"
#include "core/scene/westwood/serialization.hpp"
#include "core/support/utf8.hpp"

namespace leptoscope {
namespace {

template <class WorldScene, class WorldEdit>
Result<> apply_world_edit(Scene& scene, const WorldEdit& edit) {
    auto* world = std::get_if<WorldScene>(&scene);
    if (world == nullptr) return make_error("That edit belongs to the other world.");
    return apply_edit(*world, edit);
}

Result<> apply_command(Scene& scene, const westwood::Edit& edit) {
    return apply_world_edit<westwood::Scene>(scene, edit);
}
Result<> apply_command(Scene& scene, const sentinel::Edit& edit) {
    return apply_world_edit<sentinel::Scene>(scene, edit);
}

Result<> apply_command(Scene& scene, const SetCaption& edit) {
    const std::string caption = sanitize_utf8(trim_whitespace(edit.caption));
    if (caption.size() > max_caption_bytes) {
        return make_error("A caption must be at most {} bytes; received {}.", max_caption_bytes, caption.size());
    }
    std::visit([&](auto& world) { world.document.caption = caption; }, scene);
    return {};
}

}  // namespace

std::string get_title(const Scene& scene) {
    return std::visit([](const auto& world) { return get_title(world); }, scene);
}

const std::string& get_caption(const Scene& scene) {
    return *std::visit([](const auto& world) { return &world.document.caption; }, scene);
}

const ViewSettings& get_view_settings(const Scene& scene) {
    return *std::visit([](const auto& world) { return &world.view.settings; }, scene);
}

ViewSettings& get_view_settings(Scene& scene) {
    return *std::visit([](auto& world) { return &world.view.settings; }, scene);
}

Result<Scene> apply_edit_to_copy(Scene scene, const Edit& edit) {
    const Result<> applied = std::visit([&](const auto& world_edit) { return apply_command(scene, world_edit); }, edit);
    if (!applied) return std::unexpected(applied.error());
    return scene;
}

bool has_same_content(const Scene& first, const Scene& second) {
    if (get_engine(first) != get_engine(second)) return false;
    return std::visit(
        [&]<class WorldScene>(const WorldScene& world) {
            WorldScene other = std::get<WorldScene>(second);
            other.view = world.view;
            return other == world;
        },
        first);
}

SceneResults compute_results(const Scene& scene, ResultCache& cache, const Preferences& preferences) {
    if (const auto* world = std::get_if<westwood::Scene>(&scene))
        return westwood::compute_results(*world, cache.westwood);
    return sentinel::compute_results(std::get<sentinel::Scene>(scene), cache.sentinel, preferences);
}

void serialize_scene(Archive& archive, Scene& scene) {
    Engine engine = get_engine(scene);
    archive.serialize_enum("world", engine, engine_codes);
    if (archive.has_failed()) return;
    if (archive.is_reading()) scene = engine == Engine::westwood ? Scene{westwood::Scene{}} : Scene{sentinel::Scene{}};
    std::visit([&](auto& world) { serialize_scene(archive, world); }, scene);
}

}  // namespace leptoscope
