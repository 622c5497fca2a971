// Results as JSON, for the HTML readouts and for JavaScript.
#pragma once

#include <span>
#include <string>

#include "core/scene/results/readout.hpp"

namespace leptoscope {

std::string format_json(std::span<const Readout> readouts);
std::string format_json(const Table& table);

}  // namespace leptoscope
