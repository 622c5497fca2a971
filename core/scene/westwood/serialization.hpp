#pragma once

#include "core/scene/westwood/scene.hpp"
#include "core/serialization/archive.hpp"

namespace leptoscope::westwood {

/// Every field of a scene, for its files and links. Reading starts from `Scene{}` and validates every value.
///
/// Values that come from imported files are derived from them again. A stored value that differs from theirs becomes an
/// override, which is how format 1 is migrated and how a script's change to a scene file is kept.
void serialize_scene(Archive& archive, Scene& scene);

}  // namespace leptoscope::westwood
