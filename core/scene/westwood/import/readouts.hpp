// The readouts about a scene's files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene/results/readout.hpp"
#include "core/scene/westwood/scene.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {

/// With files, inserts these after the first readout: "sources" if there is an attacker, "problems" and "files".
void add_import_readouts(const Scene& scene, std::string_view weapon_slot, std::vector<Readout>& readouts);

/// "Rules", "Included by rules.ini".
std::string format_file_role(const ModFile& file);
/// Says why the files are read as this game's.
std::string explain_game_guess(const Mod& mod);

}  // namespace leptoscope::westwood
