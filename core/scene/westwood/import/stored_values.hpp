// Converts between an object's effective values and the fewer that a scene with files stores.
#pragma once

#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

/// Returns `object` without the details that the files give. It keeps the fields of format 1, which scripts read.
Object remove_imported_values(const ImportState& imported, Object object);

/// Derives the effective values of `scene`, which has just been read in format `version`, from its files.
void restore_imported_values(Scene& scene, int version);

}  // namespace leptoscope::westwood
