// The fields of a Sentinel scene in a file or a link. A link stores only what differs from the initial world.
#pragma once

#include "core/scene/sentinel/scene.hpp"
#include "core/serialization/archive.hpp"

namespace leptoscope::sentinel {

void serialize_scene(Archive& archive, Scene& scene);

}  // namespace leptoscope::sentinel
