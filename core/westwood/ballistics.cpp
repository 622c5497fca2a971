#include "core/westwood/ballistics.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "core/westwood/bisect.hpp"
#include "core/westwood/root.hpp"

namespace leptoscope::westwood {

std::int64_t compute_launch_speed(Leptons range, DoubledGravity gravity) {
    const auto abs_range = static_cast<std::uint64_t>(std::abs(std::int64_t{range.value}));
    const double abs_gravity = std::abs(gravity.value);
    if (abs_range == 0 || abs_gravity == 0) return 0;
    if (abs_gravity > 0x1p32 || abs_gravity != std::floor(abs_gravity)) {
        const double speed_squared = std::ceil(3 * (static_cast<double>(abs_range) * abs_gravity) / 5) - 1;
        return static_cast<std::int64_t>(compute_root(static_cast<std::uint64_t>(std::min(speed_squared, 0x1p63))));
    }
    // (3 x product - 1) / 5, split so that it cannot overflow.
    const std::uint64_t product_minus_one = abs_range * static_cast<std::uint64_t>(abs_gravity) - 1;
    return static_cast<std::int64_t>(compute_root(product_minus_one / 5 * 3 + (product_minus_one % 5 * 3 + 2) / 5));
}

std::optional<Leptons> compute_max_run(Arc arc) {
    const auto max_run = find_last_true(0, std::numeric_limits<std::int32_t>::max(), [&](std::int32_t run) {
        arc.run = {run};
        return arc.has_solution();
    });
    if (!max_run) return std::nullopt;
    return Leptons{*max_run};
}

double compute_shell_height(Arc arc, double distance) {
    const double run = std::max(arc.run.value, 1);
    const double gravity = arc.gravity.value / 2;
    if (gravity == 0 || arc.speed == 0) return arc.rise.value * distance / run;
    const double speed_squared = static_cast<double>(arc.speed) * static_cast<double>(arc.speed);
    const double slope = (speed_squared - std::sqrt(std::max(arc.compute_discriminant(), 0.0)) / 2) / (gravity * run);
    return slope * distance - gravity * distance * distance * (1 + slope * slope) / (2 * speed_squared);
}

}  // namespace leptoscope::westwood
