// The readouts of the queries about a selection. All require an attacker.
#pragma once

#include <string>
#include <vector>

#include "core/scene/results/readout.hpp"
#include "core/scene/westwood/scene.hpp"
#include "core/westwood/ruling.hpp"

namespace leptoscope::westwood {

struct QueryContext;

/// The whole verdict for the attacker against the target, with the range test beneath it.
Readout build_range_readout(const QueryContext& context);
/// From the attacker to the target.
Readout build_distance_readout(const QueryContext& context);
/// Of the active object, at the playhead.
Readout build_facing_readout(const QueryContext& context);
/// Of the active object.
Readout build_position_readout(const QueryContext& context);

/// Returns each step that the range check took, with its numbers.
std::vector<ReadoutField> explain_range_check(const Gun& gun, const RangeEvaluation& evaluation);

/// Returns one line for the pointer's `position`: its cell, ground, leptons and screen pixel.
std::string describe_position(const Document& document, Position position);

}  // namespace leptoscope::westwood
