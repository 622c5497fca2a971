// Times work in processor time, and reports each figure under a key.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace leptoscope::bench {

/// The times that some work took, in milliseconds.
struct Timings {
    std::vector<double> ms;

    double get_percentile(double percent) const;
    double get_median() const { return get_percentile(50); }
};

/// Times `work(0)` to `work(runs - 1)`, one by one. A run should last 50 microseconds or more.
Timings measure_runs(int runs, const std::function<void(int)>& work);

/// A key that ends in `_ms` or `_us` is a time, and is shown beside its ratio to the plain baseline.
void report_figure(std::string_view key, double value);

/// Stops the compiler from dropping the work that made a value.
template <class Value>
void prevent_elision(const Value& value) {
    asm volatile("" : : "r"(&value) : "memory");
}

/// Registers itself: `const Benchmark reach("reach", [] { ... });`
struct Benchmark {
    Benchmark(const char* name, void (*run)()) noexcept;
};

}  // namespace leptoscope::bench
