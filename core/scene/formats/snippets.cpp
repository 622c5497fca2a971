#include "core/scene/formats/snippets.hpp"

#include <utility>

#include "core/support/text.hpp"

namespace leptoscope {
namespace {

/// Replaces each of `special_characters` in `text` with `escape(character)`.
std::string escape_characters(std::string_view text, std::string_view special_characters, std::string (*escape)(char)) {
    std::string escaped;
    for (const char character : text) {
        escaped += special_characters.contains(character) ? escape(character) : std::string(1, character);
    }
    return escaped;
}

/// HTML and MediaWiki both decode numeric character references.
std::string escape_markup(std::string_view text) {
    return escape_characters(text, "\"&'<>[]_{|}~\r\n", [](char character) { return format_text("&#{};", character); });
}

std::string format_url(std::string_view base_url, std::string_view fragment) {
    const auto encode_percent = [](char character) { return "%" + format_hexadecimal(character, 2); };
    return escape_characters(base_url, " \"&'()<>[\\]", encode_percent) + std::string(fragment);
}

/// Neither BBCode nor Discord can escape a bracket or a line break inside a link.
std::string replace_brackets(std::string_view text) {
    return escape_characters(text, "[]\r\n", [](char character) {
        return std::string(character == '[' ? "(" : character == ']' ? ")" : " ");
    });
}

}  // namespace

std::string format_markdown_snippet(std::string_view title, std::string_view base_url, std::string_view fragment) {
    const auto add_backslash = [](char character) { return std::string{'\\', character}; };
    return format_text("[{}]({})", escape_characters(replace_brackets(title), "&*<>\\_`|~", add_backslash),
                       format_url(base_url, fragment));
}

std::string format_bbcode_snippet(std::string_view title, std::string_view base_url, std::string_view fragment) {
    return format_text("[url={}]{}[/url]", format_url(base_url, fragment), replace_brackets(title));
}

std::string format_wiki_snippet(std::string_view title, std::string_view base_url, std::string_view fragment) {
    return format_text("[{} {}]", format_url(base_url, fragment), escape_markup(title));
}

std::string format_iframe_snippet(std::string_view title, std::string_view base_url, std::string_view fragment) {
    return format_text(
        R"(<iframe src="{}" title="{}" width="100%" height="480" loading="lazy" style="border:0"></iframe>)",
        format_url(format_text("{}?embed", base_url), fragment), escape_markup(title));
}

std::string_view extract_snippet_url(std::string_view text) {
    // The text that precedes the URL, and the character that ends it. No title holds a bracket, so those come first.
    static constexpr std::pair<std::string_view, char> delimiters[] = {
        {"[url=http", ']'}, {"](http", ')'}, {"[http", ' '}, {"src=\"", '"'}};
    for (const auto& [prefix, terminator] : delimiters) {
        const std::size_t start = text.find(prefix);
        if (start == std::string_view::npos) continue;
        const std::string_view rest = text.substr(start + prefix.size());
        return rest.substr(0, rest.find(terminator));
    }
    return text;
}

}  // namespace leptoscope
