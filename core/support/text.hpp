// Text formatting. std::format would add over 100 KB to the compressed page.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace leptoscope {

/// A string or an integer to substitute for one `{}`.
class FormatArgument {
public:
    FormatArgument(std::string_view text) : text_(text) {}
    FormatArgument(const std::string& text) : text_(text) {}
    FormatArgument(const char* text) : text_(text) {}
    template <std::integral Number>
    FormatArgument(Number number) : number_(static_cast<std::int64_t>(number)), is_number_(true) {}

    void append_to(std::string& output) const;

private:
    std::string_view text_;
    std::int64_t number_ = 0;
    bool is_number_ = false;
};

/// Never defined. Calling it from a constant expression is the compile error.
void report_placeholder_count_mismatch();

/// A pattern that is checked at compile time to hold exactly `ArgumentCount` placeholders.
template <std::size_t ArgumentCount>
struct FormatPattern {
    consteval FormatPattern(const char* pattern) : FormatPattern(std::string_view(pattern)) {}
    consteval FormatPattern(std::string_view pattern) : text(pattern) {
        std::size_t placeholder_count = 0;
        for (std::size_t index = 1; index < pattern.size(); ++index) {
            if (pattern[index - 1] == '{' && pattern[index] == '}') ++placeholder_count;
        }
        if (placeholder_count != ArgumentCount) report_placeholder_count_mismatch();
    }

    std::string_view text;
};

/// For a `pattern` chosen at run time. Surplus `arguments` are ignored.
std::string format_arguments(std::string_view pattern, std::initializer_list<FormatArgument> arguments);

/// `format_text("Too far by {} leptons", 12)`. Braces inside `arguments` are not placeholders.
template <class... Arguments>
std::string format_text(FormatPattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    return format_arguments(pattern.text, {FormatArgument(arguments)...});
}

/// Exactly `decimal_count` decimals: 12.380.
std::string format_fixed(double value, int decimal_count);
/// At most `decimal_count` decimals: 12.38.
std::string format_decimal(double value, int decimal_count);
/// "28.13°".
std::string format_degrees(double angle);
/// Uppercase, padded with zeros to `digit_count`.
std::string format_hexadecimal(std::uint64_t value, int digit_count);
/// "1 lepton", "2 leptons".
std::string format_count(std::int64_t count, std::string_view noun);
/// "512 bytes", "34 KB", "1.5 MB", in units of 1024.
std::string format_byte_size(std::uint64_t byte_count);

/// Removes the bytes of 32 and below from both ends.
std::string_view trim_whitespace(std::string_view text);
/// Converts ASCII letters only.
std::string convert_to_lowercase(std::string_view text);

}  // namespace leptoscope
