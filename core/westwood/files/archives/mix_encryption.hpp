// The encryption of a MIX archive's index: Blowfish, with a key wrapped by RSA.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace leptoscope::westwood {

inline constexpr std::size_t wrapped_key_bytes = 80;

/// Returns the 56-byte Blowfish key. `wrapped_key` must have `wrapped_key_bytes` bytes.
std::string unwrap_mix_key(std::string_view wrapped_key);

/// Standard Blowfish in ECB mode, with big-endian words.
class Blowfish {
public:
    static constexpr std::size_t block_bytes = 8;

    /// `key` must not be empty.
    explicit Blowfish(std::string_view key);

    /// In place. Bytes after the last whole block are left unchanged.
    void encrypt(std::span<char> bytes) const { transform_blocks(bytes, false); }
    void decrypt(std::span<char> bytes) const { transform_blocks(bytes, true); }

private:
    static constexpr std::size_t subkey_count = 18;
    using Block = std::array<std::uint32_t, 2>;

    Block transform_block(Block block, bool is_decrypting) const;
    void transform_blocks(std::span<char> bytes, bool is_decrypting) const;

    std::array<std::uint32_t, subkey_count + 1024> state_;  ///< The subkeys, then four S-boxes of 256 words.
};

}  // namespace leptoscope::westwood
