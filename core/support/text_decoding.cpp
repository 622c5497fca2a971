#include "core/support/text_decoding.hpp"

#include <algorithm>
#include <cstddef>

// The C library's conversion tables would enlarge the wasm, and every JavaScript runtime has its own.
#ifdef __EMSCRIPTEN__
/// In web/platform/text_decoding.js.
extern "C" int leptoscope_decode_text(const char* label, int label_size, const char* input, int input_size,
                                      char* output, int output_capacity);
#else
#include <iconv.h>
#endif

namespace leptoscope {
namespace {

/// Returns the number of bytes written to `output`, or -1 if `bytes` is invalid in `encoding`.
int convert_to_utf8(const TextEncoding& encoding, std::string_view bytes, std::string& output) {
#ifdef __EMSCRIPTEN__
    return leptoscope_decode_text(encoding.label.data(), static_cast<int>(encoding.label.size()), bytes.data(),
                                  static_cast<int>(bytes.size()), output.data(), static_cast<int>(output.size()));
#else
    iconv_t converter = iconv_open("UTF-8", encoding.iconv_name);
    if (reinterpret_cast<std::ptrdiff_t>(converter) == -1) return -1;
    std::string input(bytes);
    char* input_cursor = input.data();
    char* output_cursor = output.data();
    std::size_t input_remaining = input.size();
    std::size_t output_remaining = output.size();
    iconv(converter, &input_cursor, &input_remaining, &output_cursor, &output_remaining);
    iconv_close(converter);
    return input_remaining == 0 ? static_cast<int>(output.size() - output_remaining) : -1;
#endif
}

}  // namespace

const TextEncoding* find_text_encoding(std::string_view label) {
    const auto* found = std::ranges::find(text_encodings, label, &TextEncoding::label);
    return found == std::end(text_encodings) ? nullptr : found;
}

std::optional<std::string> decode_text(std::string_view bytes, std::string_view label) {
    static constexpr TextEncoding utf16{"utf-16le", "UTF-16", "UTF-16LE"};
    const TextEncoding* encoding = label == utf16.label ? &utf16 : find_text_encoding(label);
    if (encoding == nullptr) return std::nullopt;
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    if (encoding != &utf16 && std::ranges::all_of(bytes, is_ascii)) return std::string(bytes);

    constexpr std::size_t max_expansion = 3;
    std::string output(bytes.size() * max_expansion, '\0');
    const int output_size = convert_to_utf8(*encoding, bytes, output);
    if (output_size < 0) return std::nullopt;
    output.resize(static_cast<std::size_t>(output_size));
    return output;
}

}  // namespace leptoscope
