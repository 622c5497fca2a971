#include "core/scene/westwood/overlays.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/westwood/formatting.hpp"
#include "core/westwood/combat/firing_map.hpp"

namespace leptoscope::westwood {
namespace {

std::string format_title(const ReachOverlayInput& input) {
    if (input.kind == OverlayKind::threat) return "Where it can be hit from";
    const Placement& target = input.target.placement;
    std::string title = "Reach on the ground";
    if (target.altitude > Leptons{}) title = format_text("Reach at altitude {}", target.altitude.value);
    if (target.foundation) {
        title = target.foundation_unknown
                    ? "Reach to the centre of a building of unknown size"
                    : format_text("Reach to the centre of a {} building", format_foundation(*target.foundation));
    }
    const bool has_zero_verses = std::ranges::any_of(input.attacker.type->weapons, [](const MountedWeapon& weapon) {
        return std::ranges::any_of(weapon.verses, [](const VersesEntry& entry) { return entry.multiplier == 0; });
    });
    return has_zero_verses ? format_text("{}, against armour {}", title, input.target.type->rules.armor) : title;
}

LegendEntry make_legend_entry(ReachSample sample) {
    const VerdictStyle style = sample == ReachSample::depends   ? depends_style
                               : sample == ReachSample::refused ? refused_style
                                                                : get_verdict_style(static_cast<Verdict>(sample));
    return {.color = style.color,
            .label = std::string(style.name),
            .values = {std::string(style.name)},
            .is_faint = sample == in_range_sample || sample == ReachSample::refused};
}

void clear_beyond_nominal_range(ReachMap& map, const ReachOverlayInput& input) {
    const bool is_ts = input.environment.game == Game::ts;
    const std::uint64_t squared_range =
        compute_squared_length({std::max(input.nominal_range.value, 0)}, Measure::planar);
    const Position centre = (input.kind == OverlayKind::reach ? input.attacker : input.target).placement.get_centre();
    auto sample = map.samples.begin();
    for (std::int32_t row = 0; row < map.rows; ++row) {
        for (std::int32_t column = 0; column < map.columns; ++column, ++sample) {
            // In Tiberian Sun an arcing shot that is out of reach falls short.
            const bool is_expected = *sample == convert_to_sample(Verdict::too_far) ||
                                     *sample == ReachSample::refused ||
                                     (is_ts && *sample == convert_to_sample(Verdict::no_arc));
            if (is_expected &&
                compute_squared_length(map.get_point(column, row) - centre, Measure::planar) > squared_range) {
                *sample = ReachSample::none;
            }
        }
    }
}

ReachMap compute_map(const ReachOverlayInput& input, Sampling sampling) {
    ReachMap map = input.kind == OverlayKind::reach
                       ? compute_firing_map(input.environment, input.attacker, input.target, sampling)
                       : compute_firing_position_map(input.environment, input.attacker, input.target, sampling);
    clear_beyond_nominal_range(map, input);
    return map;
}

}  // namespace

bool is_aimed_at_target(const Scene& scene) {
    const OverlaySettings& settings = scene.view.overlay;
    return scene.get_target() && (settings.target_kind == TargetKind::target || settings.kind != OverlayKind::reach);
}

Party create_overlay_target(const Scene& scene) {
    if (is_aimed_at_target(scene)) return *scene.get_target();
    const OverlaySettings& settings = scene.view.overlay;
    if (settings.target_kind == TargetKind::building) {
        return {.type = TypeProfile{.kind = TechnoKind::building}, .placement = {.foundation = settings.foundation}};
    }
    if (settings.target_kind == TargetKind::flyer) {
        return {.type = TypeProfile{.kind = TechnoKind::aircraft}, .placement = {.altitude = settings.altitude}};
    }
    return {.placement = {.on_deck = true}};
}

Overlay build_overlay(const ReachOverlayInput& input) {
    // A building stands only on whole cells.
    const Party& moved = input.kind == OverlayKind::reach ? input.target : input.attacker;
    const ReachMap map = compute_map(input, moved.placement.foundation ? Sampling::cell_centres : Sampling::fine);
    const int samples_per_side = leptons_per_cell / map.spacing;
    const ReachMap centres = samples_per_side > 1 ? compute_map(input, Sampling::cell_centres) : ReachMap{};
    Overlay overlay{.title = format_title(input),
                    .columns = {"X", "Y", "Verdict"},
                    .first_x = map.corner.x / leptons_per_cell,
                    .first_y = map.corner.y / leptons_per_cell,
                    .width = map.columns / samples_per_side,
                    .height = map.rows / samples_per_side,
                    .samples_per_side = samples_per_side};
    // The legend lists only the values that occur, always in the same order.
    std::array<std::uint8_t, std::to_underlying(ReachSample::none) + 1> legend_numbers{};
    for (const ReachMap* source : {&map, &centres}) {
        for (const ReachSample sample : source->samples) {
            legend_numbers[std::to_underlying(sample)] = sample != ReachSample::none ? 1 : 0;
        }
    }
    for (std::size_t value = 0; value < legend_numbers.size(); ++value) {
        if (legend_numbers[value] == 0) continue;
        overlay.legend.push_back(make_legend_entry(static_cast<ReachSample>(value)));
        legend_numbers[value] = static_cast<std::uint8_t>(overlay.legend.size());
    }
    const auto convert_samples = [&](const std::vector<ReachSample>& samples) {
        std::vector<std::uint8_t> numbers(samples.size());
        std::ranges::transform(samples, numbers.begin(),
                               [&](ReachSample sample) { return legend_numbers[std::to_underlying(sample)]; });
        return numbers;
    };
    overlay.samples = convert_samples(map.samples);
    overlay.centre_samples = convert_samples(centres.samples);
    return overlay;
}

}  // namespace leptoscope::westwood
