// Moves the camera by amounts in pixels. The camera is stored in integers, so the remainders are accumulated here.
#pragma once

#include "web/viewport/ground.hpp"
#include "web/viewport/projection.hpp"

namespace leptoscope::web {

class CameraControl {
public:
    /// The ground follows the pointer, but the camera's target stays within the ground's bounds.
    void pan(Camera& camera, const Projection& projection, const Ground& ground, vec2 pixels);
    void orbit(Camera& camera, vec2 pixels);
    /// A `factor` above 1 zooms in. The point under `pixel` stays there.
    void zoom(Camera& camera, const Projection& projection, const Ground& ground, float factor, vec2 pixel);
    /// Pans, if necessary, until `point` is inside the central part of the screen.
    void reveal_point(Camera& camera, const Projection& projection, const Ground& ground, vec3 point);

private:
    vec2 pan_remainder_{};
    vec2 orbit_remainder_{};
};

/// One step toward a camera that shows all of `ground`, keeping its angles. `projection` is that of `camera`. The step
/// is exact for a parallel projection, and converges in a few calls in perspective.
void fit_camera(Camera& camera, const Projection& projection, const Ground& ground);

}  // namespace leptoscope::web
