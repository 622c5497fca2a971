#pragma once

#include <span>

#include "core/scene/example.hpp"
#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

/// The first is the default scene.
std::span<const Example<Scene>> get_examples();

}  // namespace leptoscope::westwood
