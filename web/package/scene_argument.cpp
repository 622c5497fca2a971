#include "web/package/scene_argument.hpp"

#include "core/scene/opening.hpp"

namespace leptoscope::package {

void read_value(const Input& input, SceneArgument& argument) {
    // A caller may change a scene between calls, so index.ts passes it as text. Parsing a large one is slow, so the
    // previous scene is cached. Its text stays in JavaScript, where comparing it copies nothing.
    static val previous_text = val::object();
    static Scene previous_scene;
    if (input.get_value().strictlyEquals(previous_text)) {
        argument.scene = previous_scene;
        return;
    }
    argument.scene = open_text(input.read_string());
    if (!argument.scene || input.has_failed()) return;
    previous_text = input.get_value();
    previous_scene = *argument.scene;
}

}  // namespace leptoscope::package
