// Converts names in a legacy encoding to UTF-8, with the platform's own decoder.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace leptoscope {

struct TextEncoding {
    /// A WHATWG Encoding Standard label. Saved scenes depend on it.
    std::string_view label;
    std::string_view display_name;
    const char* iconv_name;
};

/// The encodings that a user can choose. All are supersets of ASCII.
inline constexpr TextEncoding text_encodings[] = {
    {"utf-8", "UTF-8", "UTF-8"},
    {"windows-1252", "Western (Windows-1252)", "CP1252"},
    {"windows-1250", "Central European (Windows-1250)", "CP1250"},
    {"windows-1251", "Cyrillic (Windows-1251)", "CP1251"},
    {"windows-1253", "Greek (Windows-1253)", "CP1253"},
    {"windows-1254", "Turkish (Windows-1254)", "CP1254"},
    {"gbk", "Simplified Chinese (GBK)", "GB18030"},
    {"big5", "Traditional Chinese (Big5)", "BIG5"},
    {"shift_jis", "Japanese (Shift JIS)", "CP932"},
    {"euc-kr", "Korean (EUC-KR)", "CP949"},
};

/// Null unless `label` is in `text_encodings`.
const TextEncoding* find_text_encoding(std::string_view label);

/// `label` is in `text_encodings`, or is "utf-16le". Returns UTF-8, or nothing if `bytes` is invalid in that encoding.
std::optional<std::string> decode_text(std::string_view bytes, std::string_view label);

}  // namespace leptoscope
