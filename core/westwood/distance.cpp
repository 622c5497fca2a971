#include "core/westwood/distance.hpp"

#include <algorithm>
#include <cmath>

namespace leptoscope::westwood {

double compute_true_length(Offset offset, Measure measure) {
    return std::sqrt(static_cast<double>(compute_squared_length(offset, measure)));
}

Distance compute_distance(Measure measure, Position from, const std::optional<Body>& target) {
    if (!target) return {.measure = measure};
    const Offset offset = target->centre - from;
    const Leptons length = compute_length(offset, measure);
    const Leptons allowance = compute_allowance(target->foundation);
    const Leptons result = target->foundation ? std::max(length - allowance, Leptons{0}) : length;
    return {measure, offset, compute_squared_length(offset, measure), length, allowance, result};
}

std::int32_t compute_planar_squared_distance(Position from, const std::optional<Body>& target) {
    return target ? static_cast<std::int32_t>(compute_squared_length(target->centre - from, Measure::planar)) : 0;
}

}  // namespace leptoscope::westwood
