// A link in the markup of someone else's page. In every form `title` stays text.
#pragma once

#include <string>
#include <string_view>

namespace leptoscope {

/// `base_url` has no query or fragment, and `fragment` begins with `#`. It uses no character references, which Discord
/// does not decode.
std::string format_markdown_snippet(std::string_view title, std::string_view base_url, std::string_view fragment);
std::string format_bbcode_snippet(std::string_view title, std::string_view base_url, std::string_view fragment);
/// A MediaWiki external link.
std::string format_wiki_snippet(std::string_view title, std::string_view base_url, std::string_view fragment);
std::string format_iframe_snippet(std::string_view title, std::string_view base_url, std::string_view fragment);

/// The URL inside one of these snippets, perhaps without its scheme. Any other `text` is returned as it is.
std::string_view extract_snippet_url(std::string_view text);

}  // namespace leptoscope
