#include "core/westwood/reach/reach_rasterizer.hpp"

namespace leptoscope::westwood {
namespace {

constexpr bool is_level(Ground ground) { return ground.ramp == Ramp::flat || ground.ramp == Ramp::uncertain; }

constexpr bool has_same_centre(const Combatant& first, const Combatant& second) {
    return first.centre.x == second.centre.x && first.centre.y == second.centre.y;
}

}  // namespace

ReachRasterizer::ReachRasterizer(const ReachQuery& query, const Gun& gun, const SampleGrid& grid)
    : query_(query),
      gun_(gun),
      grid_(grid),
      nominal_object_(query.get_object_variants().front()),
      nominal_probe_(query.get_probe_variants().front()),
      needs_walk_(gun.needs_line_walk() && grid.get_point_count() > 0),
      walk_reads_heights_(gun.is_subject_to_buildings() || gun.needs_second_walk()),
      walk_filter_(gun),
      cache_(grid.get_point_count() * query.count_variant_pairs() / 16),
      distance_bounds_(query, gun) {
    if (!needs_walk_ || (!query.has_moving_centres() && !walk_reads_heights_)) return;
    const CellRegionSummary& summary = grid.get_cells().get_total_summary();
    can_walks_differ_ = gun.needs_second_walk() || walk_filter_.may_obstruct(summary, summary, summary.min_level);
}

void ReachRasterizer::fill_block(const SampleBlock& block) {
    const ProbeGround ground = query_.get_probe_ground(nominal_probe_, block.first_point);
    const bool has_variants = query_.count_variant_pairs() > 1 || ground.has_ramp(Ramp::uncertain);
    const Agreement agreement = has_variants ? classify_block(block) : Agreement::undetermined;
    const bool tests_variants = has_variants && (agreement == Agreement::undetermined ||
                                                 (agreement == Agreement::all_pass && can_walks_differ_));
    const std::optional<ReachSample> shared_sample =
        agreement == Agreement::all_pass ? in_range_sample : find_shared_sample(block, ground);
    const bool may_walk = needs_walk_ && may_be_in_range(shared_sample.value_or(in_range_sample));
    const WalkInterval interval = may_walk ? find_walk_interval(block, ground) : WalkInterval{};
    const bool is_walk_shared =
        !may_walk || (!gun_.needs_second_walk() && (interval.is_clear() || interval.is_blocked));
    const ReachSample shared_walk_sample = interval.is_blocked ? convert_to_sample(Verdict::cliff) : in_range_sample;

    const auto compute_sample = [&](Position point) {
        const auto create_probe = [&] { return ReachQuery::create_probe_combatant(nominal_probe_, ground, point); };
        ReachSample sample = shared_sample ? *shared_sample : get_unobstructed_sample(0, 0, create_probe());
        if (sample == ReachSample::depends) return needs_walk_ ? compute_exact_sample(point) : sample;
        if (sample == in_range_sample)
            sample =
                is_walk_shared ? shared_walk_sample : compute_walk_sample(nominal_object_, create_probe(), &interval);
        return tests_variants && sample != ReachSample::depends ? test_variants(point, sample, agreement) : sample;
    };
    if (shared_sample && shared_sample != ReachSample::depends && is_walk_shared && !tests_variants)
        return block.fill(shared_sample == in_range_sample ? shared_walk_sample : *shared_sample);
    for (std::int32_t row = 0; row < block.side; ++row) {
        for (std::int32_t column = 0; column < block.side; ++column)
            block.at(column, row) = compute_sample(block.get_point(column, row));
    }
}

Position ReachRasterizer::get_object_end(const Combatant& object) const {
    return query_.is_object_attacker() ? get_line_start(gun_, object) : Position{object.centre.x, object.centre.y};
}

Position ReachRasterizer::get_probe_end(const Combatant& probe) const {
    return query_.is_object_attacker() ? Position{probe.centre.x, probe.centre.y} : get_line_start(gun_, probe);
}

LineSamples ReachRasterizer::get_line_samples(const Combatant& object, const Combatant& probe) const {
    return query_.is_object_attacker() ? compute_line_samples(get_object_end(object), get_probe_end(probe))
                                       : compute_line_samples(get_probe_end(probe), get_object_end(object));
}

ReachSample ReachRasterizer::get_unobstructed_sample(std::size_t object_index, std::size_t probe_index,
                                                     const Combatant& probe) {
    const Combatant& object = query_.get_object_variants()[object_index];
    const std::int32_t level_z = probe.level * leptons_per_level;
    std::uint64_t key = object_index;
    const auto append_field = [&](std::int64_t value, int bit_count) {
        key = key << bit_count | (static_cast<std::uint64_t>(value) & ((std::uint64_t{1} << bit_count) - 1));
    };
    append_field(static_cast<std::int64_t>(probe_index), 6);
    append_field(probe.centre.z, 16);
    append_field(probe.ground_z - level_z, 8);
    append_field(probe.cell_centre_z - level_z, 8);
    append_field(probe.level, 8);
    append_field(probe.effective_level - probe.level + (probe.is_in_bridge_cell ? 1 : 0), 3);

    const Offset line = get_probe_end(probe) - get_object_end(object);
    return cache_.get_sample(key, compute_squared_length(line, Measure::planar), [&] {
        const RangeCheck check = query_.is_object_attacker() ? check_unobstructed_range(gun_, object, probe)
                                                             : check_unobstructed_range(gun_, probe, object);
        return convert_to_sample(check.verdict, check.uncertainties);
    });
}

std::optional<ReachSample> ReachRasterizer::find_shared_sample(const SampleBlock& block, const ProbeGround& ground) {
    const auto get_sample = [&](Position point) {
        return get_unobstructed_sample(0, 0, ReachQuery::create_probe_combatant(nominal_probe_, ground, point));
    };
    if (block.side == 1) return get_sample(block.first_point);
    // On level ground, if the nearest and the farthest point agree, all do.
    if (!is_level(ground.origin) || !is_level(ground.centre)) return std::nullopt;
    const Position centre = Position{} + (get_object_end(nominal_object_) - nominal_probe_.placement.get_centre());
    const ReachSample nearest_sample = get_sample(block.get_nearest_point(centre));
    if (nearest_sample != get_sample(block.get_farthest_point(centre))) return std::nullopt;
    return nearest_sample;
}

WalkInterval ReachRasterizer::find_walk_interval(const SampleBlock& block, const ProbeGround& ground) const {
    const LocalCellGrid& cells = grid_.get_cells();
    const Combatant first_probe = ReachQuery::create_probe_combatant(nominal_probe_, ground, block.first_point);
    const LineSamples first = get_line_samples(nominal_object_, first_probe);
    // The centre of a negative cell lies in the next cell, so a line that starts there may leave the summary's
    // rectangle.
    const Cell object_cell = convert_to_cell(nominal_object_.centre);
    const Cell probe_cell = convert_to_cell(first_probe.centre);
    if (convert_to_cell(get_object_end(nominal_object_)) != object_cell ||
        convert_to_cell(get_probe_end(first_probe)) != probe_cell)
        return {.last_index = first.count - 1};

    const CellRegionSummary& summary = cells.get_summary_to_hub(probe_cell);
    if (!walk_filter_.may_obstruct(summary, summary, cells.get_level(convert_to_cell(first.start)))) return {};
    if (block.side == 1) return {.last_index = first.count - 1};
    const Combatant last_probe = ReachQuery::create_probe_combatant(nominal_probe_, ground, block.get_last_point());
    return cells.find_walk_interval(walk_filter_, first, get_line_samples(nominal_object_, last_probe));
}

ReachSample ReachRasterizer::compute_walk_sample(const Combatant& object, const Combatant& probe,
                                                 const WalkInterval* interval) const {
    const ReachSetup& setup = query_.get_setup();
    const Combatant& attacker = query_.is_object_attacker() ? object : probe;
    const Combatant& target = query_.is_object_attacker() ? probe : object;
    if (walk_reads_heights_) {
        const LineOfFire line = compute_line_of_fire(gun_, attacker, target);
        const LineWalk walk = walk_line(gun_, attacker, target, line.from, line.to, setup.terrain, setup.structures);
        return convert_to_sample(walk.get_verdict(), walk.uncertainties);
    }
    const LocalCellGrid& cells = grid_.get_cells();
    LineSamples samples = get_line_samples(object, probe);
    const Cell start_cell = convert_to_cell(samples.start);
    if (interval) samples = samples.get_subrange(interval->first_index, interval->last_index);
    if (const std::optional<Verdict> verdict = cells.scan_samples(walk_filter_, samples, cells.get_level(start_cell)))
        return convert_to_sample(*verdict);
    LineWalker walker(gun_, attacker, target, cells.at(start_cell), setup.structures);
    walker.run_first_walk(samples, cells);
    return walker.is_certain() ? convert_to_sample(walker.get_verdict()) : ReachSample::depends;
}

Agreement ReachRasterizer::classify_block(const SampleBlock& block) {
    std::optional<Agreement> agreement;
    const std::span<const ProbeVariant> variants = query_.get_probe_variants();
    for (std::size_t index = 0; index < variants.size() && agreement != Agreement::undetermined; ++index) {
        const ProbeGround ground = query_.get_probe_ground(variants[index], block.first_point);
        if (ground.centre.presence == Presence::off_map) continue;
        const Agreement next = distance_bounds_.classify_block(index, ground, block);
        agreement = agreement.value_or(next) == next ? next : Agreement::undetermined;
    }
    return agreement.value_or(Agreement::undetermined);
}

ReachSample ReachRasterizer::test_variants(Position point, ReachSample nominal_sample, Agreement agreement) {
    const Cell object_cell = convert_to_cell(nominal_object_.centre);
    // Two objects in one cell share its ramp, which `rule_on` allows for.
    if (convert_to_cell(nominal_probe_.place_at(point).get_centre()) == object_cell) return compute_exact_sample(point);

    const bool nominal_passes = nominal_sample == in_range_sample;
    const std::span<const Combatant> objects = query_.get_object_variants();
    const std::span<const ProbeVariant> variants = query_.get_probe_variants();
    for (std::size_t probe_index = 0; probe_index < variants.size(); ++probe_index) {
        const ProbeVariant& variant = variants[probe_index];
        const ProbeGround ground = query_.get_probe_ground(variant, point);
        if (ground.centre.presence == Presence::off_map) continue;
        const Agreement variant_agreement =
            agreement == Agreement::all_pass
                ? agreement
                : distance_bounds_.classify_block(probe_index, ground, {point, 1, 1, nullptr, 0});
        if (variant_agreement == Agreement::all_fail && nominal_passes) return ReachSample::depends;
        if (variant_agreement == Agreement::all_fail) continue;

        probes_.clear();
        Agreement pair_agreement = variant_agreement;
        ReachSample walk_sample = ReachSample::none;
        for (std::size_t object_index = 0; object_index < objects.size(); ++object_index) {
            const Combatant& object = objects[object_index];
            const bool has_new_centre = object_index == 0 || !has_same_centre(object, objects[object_index - 1]);
            if (has_new_centre) walk_sample = ReachSample::none;
            if (has_new_centre && variant_agreement == Agreement::undetermined)
                pair_agreement = distance_bounds_.classify_point(probe_index, ground, object, point);
            if (pair_agreement == Agreement::all_fail && nominal_passes) return ReachSample::depends;
            if (pair_agreement == Agreement::all_fail) continue;

            // If every height passes, and the walk reads none, one height represents all.
            const bool skips_heights = pair_agreement == Agreement::all_pass && !walk_reads_heights_;
            if (!has_new_centre && skips_heights) continue;
            if (!skips_heights && probes_.empty()) {
                append_ramp_variants(variant.place_at(point), ground.origin, ground.centre, query_.get_probe_filter(),
                                     probes_);
            }
            Combatant nominal_probe = ReachQuery::create_probe_combatant(variant, ground, point);
            for (Combatant& probe : skips_heights ? std::span(&nominal_probe, 1) : std::span(probes_)) {
                probe.is_airborne = variant.is_airborne;
                ReachSample sample = pair_agreement == Agreement::all_pass
                                         ? in_range_sample
                                         : get_unobstructed_sample(object_index, probe_index, probe);
                if (sample == ReachSample::depends) return compute_exact_sample(point);
                if (sample == in_range_sample && needs_walk_ && (can_walks_differ_ || !nominal_passes)) {
                    if (walk_sample == ReachSample::none || walk_reads_heights_)
                        walk_sample = compute_walk_sample(object, probe, nullptr);
                    sample = walk_sample;
                }
                if (sample == ReachSample::depends || (sample == in_range_sample) != nominal_passes)
                    return ReachSample::depends;
            }
        }
    }
    return nominal_sample;
}

ReachSample ReachRasterizer::compute_exact_sample(Position point) const {
    const ReachSetup& setup = query_.get_setup();
    const Placement probe = nominal_probe_.place_at(point);
    const RangeEvaluation evaluation = query_.is_object_attacker()
                                           ? rule_on(gun_, setup.object, probe, setup.terrain, setup.structures)
                                           : rule_on(gun_, probe, setup.object, setup.terrain, setup.structures);
    return convert_to_sample(evaluation.check.verdict, evaluation.uncertainties);
}

}  // namespace leptoscope::westwood
