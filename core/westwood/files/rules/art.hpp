// The values of a building that are in the art file rather than the rules: its foundation and its solid height.
#pragma once

#include "core/westwood/files/rules/section_reader.hpp"

namespace leptoscope::westwood {

/// `rules_reader` reads the building's own rules section, and `building.values` must have been read from it.
void read_building_art(const SectionReader& rules_reader, TechnoType& building);

}  // namespace leptoscope::westwood
