#include "core/scene/formats/link.hpp"

#include <doctest/doctest.h>

#include <cctype>
#include <set>

#include "core/scene/examples.hpp"
#include "core/scene/formats/snippets.hpp"
#include "core/support/utf8.hpp"
#include "tests/core/scene/scene_fixtures.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::testing {
namespace {

using doctest::Contains;

std::string get_fragment(const Scene& scene) { return require_value(write_link(scene)).fragment; }
doctest::String get_link_error(const std::string& address) { return get_error_reason(read_link(address)).c_str(); }

TEST_CASE("an untouched landscape or example has a link that can be typed") {
    CHECK(get_fragment(require_value(read_link("#sentinel/42"))) == "#sentinel/0042");
    std::set<std::string_view> names;
    for (const ExampleEntry& example : list_examples()) {
        CAPTURE(example.name);
        const Scene scene = require_value(read_link(format_text("#example/{}", example.name)));
        CHECK(names.insert(example.name).second);
        CHECK(get_fragment(scene) == format_text("#example/{}", example.name));
        CHECK(get_caption(scene).size() <= max_caption_bytes);
    }
}

TEST_CASE("a link opens however it was copied") {
    const Scene scene = create_boulder_scene();
    const std::string link = get_fragment(scene);
    for (const std::string& copied :
         {"https://example.org/play/?embed" + link, link.substr(1), " " + link + "\r\n", "(see " + link + ").",
          "<" + link + ">", link.substr(0, 20) + "\n" + link.substr(20)}) {
        CAPTURE(copied);
        CHECK(require_value(read_link(copied)) == scene);
    }
    CHECK(require_value(read_link("#Sentinel/%200042%20")) == require_value(read_link("#sentinel/0042")));
}

TEST_CASE("a typical link is short, has no markup, and ends in a letter or digit") {
    westwood::Object tank;
    tank.placement.x = 1234;
    tank.placement.y = -567;
    const Scene westwood = require_value(
        apply_edit_to_copy(create_default_scene(Engine::westwood), westwood::Edit{westwood::PlaceObject{tank}}));
    for (const Scene& scene : {westwood, create_boulder_scene()}) {
        const std::string link = get_fragment(scene);
        CHECK(link.size() < 200);
        CHECK(link.find_first_of("()[]<>*_~`\"' %") == std::string::npos);
        CHECK(std::isalnum(link.back()) != 0);
    }
}

TEST_CASE("a link cut anywhere says that it is cut off") {
    const std::string link = get_fragment(create_boulder_scene());
    for (std::size_t length = 2; length < link.size(); ++length) {
        CAPTURE(length);
        CHECK(get_link_error(link.substr(0, length)) == Contains("cut off"));
    }
}

TEST_CASE("a link with any one character altered says that it is corrupt") {
    const std::string link = get_fragment(create_boulder_scene());
    for (std::size_t index = std::string_view("#v1-").size(); index < link.size(); ++index) {
        std::string altered = link;
        altered[index] = link[index] == '7' ? '8' : '7';
        CAPTURE(altered);
        CHECK(get_link_error(altered) == Contains("corrupt"));
    }
}

TEST_CASE("other links are rejected with their cause") {
    CHECK(get_link_error(replace_first(get_fragment(create_boulder_scene()), "#v1-", "#v3-")) == Contains("newer"));
    CHECK(get_link_error("#sentinel/E000") == Contains("DFFF"));
    CHECK(get_link_error("#example/none-such") == Contains("none-such"));
    CHECK(get_link_error("https://example.org/") == Contains("not a Leptoscope link"));
    CHECK(get_link_error("#local") == Contains("holds no scene"));
    CHECK(get_link_error("") == Contains("not a Leptoscope link"));
}

TEST_CASE("a link may take 64 KB and no more" * doctest::test_suite("limits")) {
    const std::string link = get_fragment(create_boulder_scene());
    const std::string padded = link + std::string(max_link_bytes - link.size(), ' ');
    CHECK(read_link(padded).has_value());
    CHECK(get_link_error(padded + ' ') == Contains("64 KB"));
}

TEST_CASE("a scene too large for a link is rejected and not cut short" * doctest::test_suite("limits")) {
    westwood::Scene crowded;
    SeededRandom random(1);
    for (std::size_t count = 0; count < westwood::max_objects; ++count) {
        westwood::Object object;
        object.placement.x = random.next_int(0, 9999);
        crowded.document.objects.add(object);
    }
    CHECK(get_error_reason(write_link(crowded)).find("64 KB") != std::string::npos);
}

TEST_CASE("a long name is never cut within a character") {
    const std::string reason = get_error_reason(read_link("#example/" + std::string(59, 'x') + "é"));
    CHECK(reason.starts_with("There is no example"));
    CHECK(reason == sanitize_utf8(reason));
}

TEST_CASE("every snippet opens when it is pasted back, whatever its title") {
    const Scene scene = create_boulder_scene();
    for (const auto format_snippet :
         {format_markdown_snippet, format_bbcode_snippet, format_wiki_snippet, format_iframe_snippet}) {
        for (const char* title : {"Plain", "#1 \"a\" [b](http://c#d) & [url=x] src=\"y\" [http://z w]"}) {
            const std::string snippet = format_snippet(title, "https://example.org/a(b)/", get_fragment(scene));
            CAPTURE(snippet);
            CHECK(require_value(read_link(snippet)) == scene);
        }
    }
}

TEST_CASE("a URL of over 2,000 characters has a warning") {
    const Link link{"#" + std::string(1989, 'x')};
    CHECK(format_link_warning(link, std::string(10, 'y')).empty());
    CHECK(format_link_warning(link, std::string(11, 'y')).contains("2001 characters"));
    CHECK(format_link_warning({"#x", "No files."}, "") == "No files.");
}

TEST_CASE("a title stays text in every snippet") {
    CHECK(format_markdown_snippet("a](b) <i> *c* &amp;", "https://example.org/", "#sentinel/0042") ==
          "[a)(b) \\<i\\> \\*c\\* \\&amp;](https://example.org/#sentinel/0042)");
    CHECK(format_bbcode_snippet("a[/url][b]", "https://example.org/", "#westwood") ==
          "[url=https://example.org/#westwood]a(/url)(b)[/url]");
    CHECK(format_wiki_snippet("a] {{b}}", "https://example.org/", "#westwood") ==
          "[https://example.org/#westwood a&#93; &#123;&#123;b&#125;&#125;]");
    const std::string iframe = format_iframe_snippet("\" onload=\"x", "https://example.org/", "#sentinel/0042");
    CHECK(iframe.starts_with(R"(<iframe src="https://example.org/?embed#sentinel/0042" title="&#34; onload=&#34;x" )"));
}

}  // namespace
}  // namespace leptoscope::testing
