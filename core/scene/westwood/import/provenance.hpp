// The file and line of each imported value.
#pragma once

#include <string_view>
#include <vector>

#include "core/scene/results/readout.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"

namespace leptoscope::westwood {

/// For the selected pair, with the attacker's weapon in `weapon_slot`. `scene` must have files and an attacker.
Readout build_provenance_readout(const Scene& scene, std::string_view weapon_slot);

/// Returns the foundation, armour, ROT and weapons of `type`.
std::vector<ReadoutField> build_type_fields(const TypeCatalog& catalog, const TechnoType& type);

}  // namespace leptoscope::westwood
