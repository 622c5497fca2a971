// The Sentinel's primitives: angles, bearings, the march, and a watcher's look.
#include "core/sentinel/schedule.hpp"
#include "web/package/sentinel/values.hpp"

namespace leptoscope::package {

void fields(auto& field, Ray& ray) {
    field("viewer", ray.viewer);
    field("yaw", ray.aim.yaw);
    field("pitch", ray.aim.pitch);
    field.optional("mayRise", ray.may_rise);
    field.optional("target", ray.target);
}

struct LookArguments {
    Slot viewer;
    Slot target;
    std::optional<Facing> facing;
    BoundedInteger<1, full_circle_arc> arc{watcher_arc};
    bool stale = false;
};

void fields(auto& field, LookArguments& arguments) {
    field("viewer", arguments.viewer);
    field("target", arguments.target);
    field.optional("facing", arguments.facing);
    field.optional("arc", arguments.arc);
    field.optional("stale", arguments.stale);
}

void write_value(Output& output, Ratio ratio) {
    output = make_object({{"magnitude", ratio.magnitude}, {"negative", ratio.is_negative}});
}

void write_value(Output& output, const Bearing& result) {
    output = make_object({{"angle", result.angle}, {"distance", result.distance}});
}

void write_value(Output& output, RayOutcome outcome) {
    // The core's outcomes are these letters.
    constexpr std::string_view letters = "HESIDRU";
    constexpr std::array outcome_names{"hit", "left_map", "slope", "irregular", "too_deep", "rim", "rising"};
    output = outcome_names[letters.find(static_cast<char>(outcome))];
}

void write_value(Output& output, const MarchResult& march) {
    output = make_object({{"outcome", march.outcome},
                          {"tile", march.get_tile()},
                          {"position", march.last_sample.position},
                          {"steps", march.step_count},
                          {"reached", march.has_reached_target},
                          {"foliage", march.foliage_slot}});
}

void write_value(Output& output, const VisibilityCheck& check) {
    output = make_object({{"exposure", check.get_exposure()},
                          {"inView", check.is_in_view},
                          {"bearing", check.bearing},
                          {"screeningTree", check.get_screening_tree()},
                          {"head", check.head ? Output(check.head->march) : std::nullopt},
                          {"foot", check.foot ? Output(check.foot->march) : std::nullopt}});
}

namespace {

/// Yaws and pitches. As angles they wrap.
using Aims = FlatTuples<std::int32_t, 2>;

Aim make_aim(int yaw, int pitch) { return {Angle::from_units(yaw), Angle::from_units(pitch)}; }

Output describe_first_lock(const World& world, Slot watcher) {
    const std::optional<IdleLock> lock = find_idle_lock(world, watcher);
    if (!lock) return std::nullopt;
    return make_object({{"frame", lock->frame},
                        {"turns", lock->turn_count},
                        {"robot", lock->choice.robot},
                        {"exposure", lock->choice.exposure}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(sentinel_angles) {
    define_function("sentinel.sine", {"angle"}, [](Angle angle) { return compute_sine(angle); });
    define_function("sentinel.cosine", {"angle"}, [](Angle angle) { return compute_cosine(angle); });
    define_function("sentinel.stepVector", {"aim"}, [](Aim aim) { return compute_step_vector(aim); });
    define_function("sentinel.stepVectors", {"aims"}, [](const Aims& aims) {
        return aims.map<std::int32_t>([](int yaw, int pitch) {
            const Step step = compute_step_vector(make_aim(yaw, pitch));
            return std::array{step.x, step.y, step.z};
        });
    });
    define_function("sentinel.bearing", {"across", "along", "stale"},
                    [](std::int16_t across, std::int16_t along, std::optional<bool> stale) {
                        return compute_bearing(across, along, stale.value_or(false));
                    });
    define_function("sentinel.bearings", {"offsets"}, [](const FlatTuples<std::int16_t, 2>& offsets) {
        return offsets.map<std::int32_t>([](int across, int along) {
            const Bearing result = compute_bearing(across, along);
            return std::array<int, 2>{result.angle.raw, result.distance};
        });
    });
}

EMSCRIPTEN_BINDINGS(sentinel_rays) {
    define_function("sentinel.march", {"world", "ray"}, [](const World& world, const Ray& ray) {
        return require_slots(world, {ray.viewer, ray.target}).transform([&] { return march_ray(world, ray); });
    });
    define_function(
        "sentinel.hits", {"world", "viewer", "aims"}, [](const World& world, Slot viewer, const Aims& aims) {
            return require_slots(world, {viewer}).transform([&] {
                return aims.map<std::int16_t>([&](int yaw, int pitch) {
                    const MarchResult march = march_ray(world, {viewer, make_aim(yaw, pitch)});
                    return march.outcome == RayOutcome::hit ? march.get_tile().z * tiles_per_side + march.get_tile().x
                                                            : -1;
                });
            });
        });
    define_function("sentinel.look", {"world", "look"}, [](const World& world, const LookArguments& arguments) {
        return require_slots(world, {arguments.viewer, arguments.target}).transform([&] {
            const Facing facing = arguments.facing.value_or(world[arguments.viewer].facing);
            return check_visibility(world,
                                    {arguments.viewer, arguments.target, facing, arguments.arc, arguments.stale});
        });
    });
    define_function("sentinel.firstLock", {"world", "watcher"}, [](const World& world, Slot watcher) {
        return require_watcher(world, watcher).transform([&] { return describe_first_lock(world, watcher); });
    });
}

}  // namespace leptoscope::package
