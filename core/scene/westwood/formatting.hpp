// Westwood's quantities and verdicts as text.
#pragma once

#include <string>
#include <string_view>

#include "core/scene/results/palette_color.hpp"
#include "core/scene/results/readout.hpp"
#include "core/support/text.hpp"
#include "core/westwood/combat/shot.hpp"
#include "core/westwood/facing.hpp"

namespace leptoscope::westwood {

/// "(3, -1)".
std::string format_cell(Cell cell);
/// "896, -128, 104".
std::string format_position(Position position);
/// "12 leptons".
std::string format_leptons(Leptons length);
/// "3x2".
std::string format_foundation(Foundation foundation);
/// "level 4, ramp 2, bridge anchor".
std::string format_ground(Ground ground);
/// "0.047 cells".
std::string format_length_in_cells(Leptons length);
/// "range 4.5", or "range unknown" if the files do not settle it.
std::string format_range(const MountedWeapon& weapon);

struct VerdictStyle {
    std::string_view name;
    PaletteColor color;
};

inline constexpr VerdictStyle depends_style{"Depends", {Hue::grey}};
/// For a shot that a gate refuses.
inline constexpr VerdictStyle refused_style{"Cannot fire", {Hue::red}};

/// Returns a short name for a table or a legend, and its colour there.
VerdictStyle get_verdict_style(Verdict verdict);
VerdictStyle get_verdict_style(const ShotEvaluation& shot);

/// "Too far by 12 leptons", with every unknown at its nominal value.
std::string format_verdict(const Gun& gun, const RangeCheck& check);
/// The same for the whole verdict: "Cannot fire: 120mm has no AA".
std::string format_nominal_verdict(const ShotEvaluation& shot, const Party& attacker, const Party& target);

/// "the slope of the ground and the building's foundation".
std::string format_uncertainties(const Uncertainties& uncertainties);
/// A noun phrase for what the files lack: "the missing stock.ini".
std::string format_unknown_value(const UnknownValue& value);

ReadoutStatus get_readout_status(const ShotEvaluation& shot);

}  // namespace leptoscope::westwood
