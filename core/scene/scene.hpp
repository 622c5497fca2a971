// What the user has built, in either world. A scene is a plain value that can be copied and compared.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "core/scene/preferences.hpp"
#include "core/scene/results/scene_results.hpp"
#include "core/scene/sentinel/edits.hpp"
#include "core/scene/sentinel/results.hpp"
#include "core/scene/sentinel/scene.hpp"
#include "core/scene/view_settings.hpp"
#include "core/scene/westwood/edits.hpp"
#include "core/scene/westwood/results.hpp"
#include "core/scene/westwood/scene.hpp"
#include "core/serialization/archive.hpp"

namespace leptoscope {

/// In the order of a scene's alternatives.
enum class Engine : std::uint8_t { westwood, sentinel };
inline constexpr EnumCode engine_codes[] = {{Engine::westwood, 0, "westwood"}, {Engine::sentinel, 1, "sentinel"}};

using Scene = std::variant<westwood::Scene, sentinel::Scene>;

struct SetCaption {
    std::string caption;
};
using Edit = std::variant<westwood::Edit, sentinel::Edit, SetCaption>;

inline Engine get_engine(const Scene& scene) { return static_cast<Engine>(scene.index()); }
inline Engine get_other_engine(Engine engine) {
    return engine == Engine::westwood ? Engine::sentinel : Engine::westwood;
}
std::string get_title(const Scene& scene);
const std::string& get_caption(const Scene& scene);
const ViewSettings& get_view_settings(const Scene& scene);
ViewSettings& get_view_settings(Scene& scene);

Result<Scene> apply_edit_to_copy(Scene scene, const Edit& edit);

/// Whether `first` and `second` are equal apart from their views.
bool has_same_content(const Scene& first, const Scene& second);

/// Intermediate results that are reused from one scene to the next.
struct ResultCache {
    westwood::WorldResultCache westwood;
    sentinel::WorldResultCache sentinel;
};
SceneResults compute_results(const Scene& scene, ResultCache& cache, const Preferences& preferences = {});

void serialize_scene(Archive& archive, Scene& scene);

}  // namespace leptoscope
