// A scene as an argument: an object, its JSON text or its link.
#pragma once

#include "core/scene/scene.hpp"
#include "web/package/binding/input.hpp"
#include "web/package/binding/output.hpp"

namespace leptoscope::package {

struct SceneArgument {
    Result<Scene> scene;

    /// `convert(scene)`, or the error from opening the scene.
    Result<Output> transform(auto convert) const {
        return scene.transform([&](const Scene& opened) { return Output(convert(opened)); });
    }
};

void read_value(const Input& input, SceneArgument& argument);

}  // namespace leptoscope::package
