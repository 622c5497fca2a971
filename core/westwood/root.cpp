#include "core/westwood/root.hpp"

namespace leptoscope::westwood {
namespace {

constexpr int fraction_bits = 23;
constexpr int exponent_bias = 127;
constexpr int index_bits = 13;
/// The first half of the table serves even exponents, the second half odd ones.
constexpr std::int32_t half_table_size = root_table_size / 2;

}  // namespace

std::uint32_t compute_root_table_entry(std::int32_t index) {
    const std::int32_t argument = index < half_table_size ? half_table_size + index : 2 * index;
    return static_cast<std::uint32_t>(std::sqrt(argument * 0x1p33)) - (1U << fraction_bits);
}

float compute_root_as_single(std::uint64_t n) {
    if (n == 0) return 0;
    const auto single = std::bit_cast<std::uint32_t>(static_cast<float>(keep_top_bits(n, single_precision_bits)));
    const std::uint32_t exponent = (single >> fraction_bits) - exponent_bias;
    const std::uint32_t index =
        (single >> (fraction_bits - index_bits)) % half_table_size + exponent % 2 * half_table_size;
    return std::bit_cast<float>((exponent / 2 + exponent_bias) << fraction_bits |
                                compute_root_table_entry(static_cast<std::int32_t>(index)));
}

}  // namespace leptoscope::westwood
