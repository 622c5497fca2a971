#include "core/support/text.hpp"

#include <array>
#include <cstdio>

namespace leptoscope {

void FormatArgument::append_to(std::string& output) const {
    if (is_number_) {
        output += std::to_string(number_);
    } else {
        output += text_;
    }
}

std::string format_arguments(std::string_view pattern, std::initializer_list<FormatArgument> arguments) {
    std::string output;
    for (const FormatArgument& argument : arguments) {
        const std::size_t placeholder = pattern.find("{}");
        if (placeholder == std::string_view::npos) break;
        output += pattern.substr(0, placeholder);
        argument.append_to(output);
        pattern.remove_prefix(placeholder + 2);
    }
    output += pattern;
    return output;
}

std::string format_fixed(double value, int decimal_count) {
    std::array<char, 64> buffer{};
    std::snprintf(buffer.data(), buffer.size(), "%.*f", decimal_count, value);
    const std::string_view number = buffer.data();
    const bool is_negative_zero = number.starts_with('-') && number.find_first_not_of("-0.") == std::string_view::npos;
    return std::string(number.substr(is_negative_zero ? 1 : 0));
}

std::string format_decimal(double value, int decimal_count) {
    std::string number = format_fixed(value, decimal_count);
    if (!number.contains('.')) return number;
    while (number.ends_with('0')) number.pop_back();
    if (number.ends_with('.')) number.pop_back();
    return number;
}

std::string format_degrees(double angle) { return format_decimal(angle, 2) + "°"; }

std::string format_hexadecimal(std::uint64_t value, int digit_count) {
    std::array<char, 32> buffer{};
    std::snprintf(buffer.data(), buffer.size(), "%0*llX", digit_count, static_cast<unsigned long long>(value));
    return buffer.data();
}

std::string format_count(std::int64_t count, std::string_view noun) {
    return format_text("{} {}{}", count, noun, count == 1 || count == -1 ? "" : "s");
}

std::string format_byte_size(std::uint64_t byte_count) {
    if (byte_count < 1024) return format_count(static_cast<std::int64_t>(byte_count), "byte");
    const double kilobytes = static_cast<double>(byte_count) / 1024;
    return kilobytes < 1000 ? format_fixed(kilobytes, 0) + " KB" : format_decimal(kilobytes / 1024, 1) + " MB";
}

std::string_view trim_whitespace(std::string_view text) {
    const auto is_blank = [](char byte) { return static_cast<unsigned char>(byte) <= ' '; };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string convert_to_lowercase(std::string_view text) {
    std::string lowercase(text);
    for (char& character : lowercase) {
        if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
    }
    return lowercase;
}

}  // namespace leptoscope
