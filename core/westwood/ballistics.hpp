// Whether a shell that leaves at a weapon's launch speed has a trajectory that ends on its target.
#pragma once

#include <cstdint>
#include <optional>

#include "core/westwood/coordinates.hpp"

namespace leptoscope::westwood {

/// Twice the gravity on a shell, which keeps a floater's half gravity whole. Only Phobos gives it a fraction.
struct DoubledGravity {
    double value = 0;
};

constexpr DoubledGravity compute_doubled_gravity(double gravity, bool is_floater) {
    return {gravity * (is_floater ? 1 : 2)};
}

/// Leptons per tick: the root of 1.2 x `range` x gravity. The engine's 1.2 is slightly low, so a range of 2000 under
/// gravity 6 gives 119, not 120.
std::int64_t compute_launch_speed(Leptons range, DoubledGravity gravity);

/// The terms are doubles, as the engine's are. They are exact for speeds up to 6,888, which no map needs.
struct Arc {
    std::int64_t speed = 0;
    DoubledGravity gravity{};
    Leptons run{};
    Leptons rise{};

    /// The part of the discriminant that does not depend on `run`.
    constexpr double compute_energy_term() const {
        const double speed_squared = static_cast<double>(speed) * static_cast<double>(speed);
        return 4 * speed_squared * (speed_squared - rise.value * gravity.value);
    }
    /// Of the quadratic whose roots are the two launch angles.
    constexpr double compute_discriminant() const {
        const double distance_term = gravity.value * run.value;
        return compute_energy_term() - distance_term * distance_term;
    }
    constexpr bool has_solution() const {
        return run.value == 0 && gravity.value != 0 ? compute_discriminant() > 0 : compute_discriminant() >= 0;
    }
};

/// The greatest run for which `arc` has a solution, or empty if its rise allows none. Without gravity it is the
/// greatest `Leptons` value.
std::optional<Leptons> compute_max_run(Arc arc);

/// For plots: the height above the attacker, at the planar `distance` from it, of the lower trajectory that solves
/// `arc`. If there is no solution, that of the trajectory that comes nearest.
double compute_shell_height(Arc arc, double distance);

}  // namespace leptoscope::westwood
