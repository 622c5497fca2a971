// The first-person picture of a step's aim, in a panel and for printing.
#pragma once

#include <string>

#include "core/scene/sentinel/results.hpp"
#include "web/sentinel/object_rendering.hpp"
#include "web/ui/ui.hpp"

namespace leptoscope::web::sentinel_view {

/// Takes a whole row.
void show_aim_picture(Ui& ui, ObjectRenderer& renderer, const sentinel::AimPicture& picture);
/// An SVG document of 240 by 160 pixels.
std::string format_aim_svg(const sentinel::AimPicture& picture);

}  // namespace leptoscope::web::sentinel_view
