// Operations on a scene: on the default scenes, which are small, on a 200 × 200 map with 2,000 objects, and on
// one near the limits.
#include <map>

#include "core/scene/examples.hpp"
#include "core/scene/formats/link.hpp"
#include "core/scene/formats/scene_file.hpp"
#include "core/scene/opening.hpp"
#include "core/scene/workspace.hpp"
#include "core/serialization/file_store.hpp"
#include "tests/bench/generated_mod.hpp"
#include "tests/bench/harness.hpp"

namespace leptoscope {
namespace {

using bench::prevent_elision;
using testing::SeededRandom;

/// Median milliseconds, by feature.
struct FeatureTimer {
    int runs;
    std::map<std::string_view, double> ms{};

    void operator()(std::string_view feature, const std::function<void()>& work) {
        ms[feature] = bench::measure_runs(runs, [&](int) { work(); }).get_median();
    }
};

SceneResults compute_uncached_results(const Scene& scene) {
    ResultCache cache;
    return compute_results(scene, cache);
}

/// With one armed object aiming at another.
Scene create_imported_scene(const std::vector<File>& files) {
    auto scene = std::get<westwood::Scene>(open_files({}, files).value());
    const std::size_t middle = scene.document.objects.size() / 2;
    for (const std::size_t index : {middle, middle + 1})
        scene.view.selection.select_object(scene.document.objects.get_all()[index]->id);
    return scene;
}

Edit create_sculpt_edit(SeededRandom& random, const Scene& scene) {
    if (const auto* world = std::get_if<westwood::Scene>(&scene)) {
        const westwood::Cell near = convert_to_cell(world->get_attacker()->placement.get_position());
        const westwood::Cell corner =
            westwood::make_cell(near.x + random.next_int(-4, 2), near.y + random.next_int(-4, 2));
        return westwood::PaintTerrain{.area = {corner, 3, 3}, .level = random.next_int(0, 8)};
    }
    return sentinel::SetCornerLevel{{random.next_int(0, 31), random.next_int(0, 31)}, random.next_int(1, 11)};
}

FeatureTimer time_features(const Scene& scene, int runs) {
    FeatureTimer time{runs};
    const std::string link = write_link(scene).value().fragment;
    const std::string file = write_scene_file(scene).value();
    time("write_link", [&] { prevent_elision(write_link(scene)); });
    time("read_link", [&] { prevent_elision(read_link(link).value()); });
    time("save_file", [&] { prevent_elision(write_scene_file(scene)); });
    time("open_file", [&] { prevent_elision(open_text(file).value()); });
    time("results", [&] { prevent_elision(compute_uncached_results(scene)); });

    Workspace workspace;
    workspace.reset_to_scene(scene);
    if (const auto overlay = workspace.get_results().overlay)
        time("export_csv", [&] { prevent_elision(format_csv(build_overlay_table(*overlay))); });
    FileStore store;
    time("autosave", [&] { prevent_elision(workspace.create_snapshot(store)); });
    SeededRandom random(2027);
    time("sculpt", [&] {
        prevent_elision(workspace.apply_edit(create_sculpt_edit(random, workspace.get_scene())));
        prevent_elision(workspace.get_results());
    });
    time("undo", [&] {
        workspace.undo();
        prevent_elision(workspace.get_results());
    });
    return time;
}

/// Also times the operations that need files.
FeatureTimer time_imported(const std::vector<File>& files, int runs) {
    const Scene scene = create_imported_scene(files);
    const auto& world = std::get<westwood::Scene>(scene);
    const westwood::Object& attacker = *world.get_attacker();
    FeatureTimer time = time_features(scene, runs);
    time("import_again", [&] { prevent_elision(open_files(world, files).value()); });
    westwood::Scene covered = world;
    covered.view.query_kind = westwood::QueryKind::coverage;
    time("coverage", [&] { prevent_elision(compute_uncached_results(covered)); });
    ResultCache cache;
    time("coverage_drag", [&] {
        const westwood::Placement& placement = covered.get_attacker()->placement;
        apply_edit(covered, westwood::MoveObject{attacker.id, placement.x + 1, placement.y}).value();
        prevent_elision(compute_results(Scene{covered}, cache));
    });
    time("uncertain_slopes",
         [&] { prevent_elision(apply_edit_to_copy(scene, westwood::SetSlopesUncertain{true}).value()); });
    time("move", [&] {
        prevent_elision(compute_uncached_results(
            apply_edit_to_copy(scene, westwood::MoveObject{attacker.id, attacker.placement.x + 1, attacker.placement.y})
                .value()));
    });
    return time;
}

void report_times(std::string_view size, const FeatureTimer& times) {
    for (const auto& [feature, ms] : times.ms) bench::report_figure(format_text("{}_{}_ms", feature, size), ms);
}

const bench::Benchmark scenes("scenes", [] {
    report_times("westwood", time_features(create_default_scene(Engine::westwood), 41));
    report_times("sentinel", time_features(create_default_scene(Engine::sentinel), 41));
    report_times("large", time_imported(westwood::generate_mod(0, 1200, 200), 11));
});

/// All results for two buildings of unknown size, one with Range=60, on a map whose every slope is uncertain.
const bench::Benchmark worst_uncertain("worst_uncertain", [] {
    using namespace westwood;
    auto scene = std::get<westwood::Scene>(create_imported_scene(generate_mod(0, 100, 200)));
    apply_edit(scene, SetSlopesUncertain{true}).value();
    const Placement start = scene.get_attacker()->placement;
    scene.view.selection = {};
    for (const std::int32_t distance : {0, 20 * leptons_per_cell}) {
        Object building = create_default_object(TechnoKind::building);
        building.type.get_mutable().weapons = {weapon_presets[1].create_weapon()};
        building.type.get_mutable().weapons[0].weapon.range = whole_cells(60);
        building.placement = {
            .x = start.x + distance, .y = start.y, .foundation = Foundation{}, .foundation_unknown = true};
        apply_edit(scene, PlaceObject{building}).value();
    }
    const auto compute = [&](int) { prevent_elision(compute_uncached_results(scene)); };
    // The generated rules have no ElevationIncrement, so with them every shot divides by zero.
    bench::report_figure("worst_uncertain_refused_ms", bench::measure_runs(5, compute).get_median());
    scene.document.rules = RangeRules{};
    bench::report_figure("worst_uncertain_ms", bench::measure_runs(5, compute).get_median());
});

/// How many times as long each feature takes with ten times the types, cells and objects. Linear growth is 10.
const bench::Benchmark growth("growth", [] {
    constexpr int cells_per_object = 7;
    const FeatureTimer tenth = time_imported(westwood::generate_mod(0, 300, 81, cells_per_object), 5);
    const FeatureTimer whole = time_imported(westwood::generate_mod(0, 3000, 256, cells_per_object), 5);
    for (const auto& [feature, ms] : whole.ms)
        bench::report_figure(format_text("{}_growth", feature), ms / tenth.ms.at(feature));
});

/// Each question's map and readouts from nothing, over seeded landscapes.
const bench::Benchmark questions("sentinel_questions", [] {
    using sentinel::QueryKind;
    constexpr std::pair<std::string_view, QueryKind> asked[] = {{"boulders", QueryKind::boulders},
                                                                {"vantage", QueryKind::vantage},
                                                                {"next_move", QueryKind::next_move},
                                                                {"exposure", QueryKind::exposure},
                                                                {"arrival", QueryKind::arrival}};
    for (const auto& [name, question] : asked) {
        SeededRandom random(1986);
        const bench::Timings times = bench::measure_runs(200, [&](int) {
            sentinel::Scene scene =
                sentinel::create_landscape_scene(format_text("{}", random.next_int(0, 9999))).value();
            scene.view.query_kind = question;
            prevent_elision(compute_uncached_results(scene));
        });
        bench::report_figure(format_text("ask_{}_ms", name), times.get_median());
        bench::report_figure(format_text("ask_{}_p99_ms", name), times.get_percentile(99));
    }
});

}  // namespace
}  // namespace leptoscope
