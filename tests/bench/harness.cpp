#include "tests/bench/harness.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_asm.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <map>
#include <numeric>

namespace leptoscope::bench {
namespace {

double get_processor_time_ms() {
#ifdef __EMSCRIPTEN__
    // Emscripten's own clock is the wall's.
    return EM_ASM_DOUBLE(const used = process.cpuUsage(); return (used.user + used.system) / 1000;);
#else
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

std::map<std::string_view, void (*)()>& get_benchmarks() {
    static std::map<std::string_view, void (*)()> by_name;
    return by_name;
}

/// Plain integer work that never changes, so that a time divided by this one can be compared between machines.
void run_baseline(int /*run*/) {
    std::uint32_t sum = 0;
    for (std::uint32_t number = 1; number <= 20'000; ++number) sum += std::gcd(number * 2'654'435'761U, 1'000'003U);
    prevent_elision(sum);
}

}  // namespace

double Timings::get_percentile(double percent) const {
    std::vector<double> sorted = ms;
    std::ranges::sort(sorted);
    const auto rank = static_cast<std::size_t>(std::ceil(percent * static_cast<double>(sorted.size()) / 100));
    return sorted.at(std::max<std::size_t>(rank, 1) - 1);
}

Timings measure_runs(int runs, const std::function<void(int)>& work) {
    Timings times;
    for (int run = 0; run < runs; ++run) {
        const double start = get_processor_time_ms();
        work(run);
        times.ms.push_back(get_processor_time_ms() - start);
    }
    return times;
}

void report_figure(std::string_view key, double value) {
    std::printf("%.*s %.6g\n", static_cast<int>(key.size()), key.data(), value);
    std::fflush(stdout);
}

Benchmark::Benchmark(const char* name, void (*run)()) noexcept { get_benchmarks()[name] = run; }

}  // namespace leptoscope::bench

/// Runs the benchmarks whose name contains the argument.
int main(int argc, char** argv) {
    using namespace leptoscope::bench;
    report_figure("baseline_ms", measure_runs(51, run_baseline).get_median());
    for (const auto& [name, run] : get_benchmarks()) {
        if (argc < 2 || name.contains(argv[1])) run();
    }
}
