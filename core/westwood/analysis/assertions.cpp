#include "core/westwood/analysis/assertions.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/westwood/analysis/matchups.hpp"
#include "core/westwood/margin.hpp"

namespace leptoscope::westwood {
namespace {

struct Assertion {
    SharedProfile attacker{};
    SharedProfile defender{};
    MatchupOptions options{};
    bool compares_reach = false;
    bool is_negated = false;
    Leptons min_advantage{1};
};

/// Reads the words of one line.
class AssertionParser {
public:
    AssertionParser(const CombatModel& model, std::string_view text) : model_(model), rest_(text) {}

    Result<Assertion> parse_assertion() {
        Assertion assertion;
        assertion.options.is_attacker_elite = accept_words({"elite"});
        const std::string_view attacker_name = read_word();
        assertion.is_negated = accept_words({"cannot", "fire", "on"}) || accept_words({"can", "not", "fire", "on"});
        if (!assertion.is_negated && !accept_words({"can", "fire", "on"})) {
            assertion.compares_reach = true;
            assertion.is_negated = accept_words({"does", "not", "outrange"});
            if (!assertion.is_negated && !accept_words({"outranges"}))
                return make_error(
                    "Expected \"can fire on\", \"cannot fire on\", \"outranges\" or \"does not outrange\" after {}.",
                    attacker_name);
        }
        assertion.options.is_defender_elite = accept_words({"elite"});
        const std::string_view defender_name = read_word();
        if (defender_name.empty()) return make_error("Expected a type at the end of the line.");
        if (assertion.compares_reach && accept_words({"by"})) {
            const Result<Leptons> advantage = read_cells();
            if (!advantage) return std::unexpected(advantage.error());
            assertion.min_advantage = *advantage;
        }
        if (!rest_.empty()) return make_error("Unexpected text after {}: \"{}\".", defender_name, rest_);

        for (const auto& [name, type] :
             {std::pair(attacker_name, &assertion.attacker), {defender_name, &assertion.defender}}) {
            const Result<SharedProfile> profile = model_.find_type(name);
            if (!profile) return std::unexpected(profile.error());
            *type = *profile;
        }
        return assertion;
    }

private:
    std::string_view read_word() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
        rest_ = trim_whitespace(rest_.substr(word.size()));
        return word;
    }

    /// Consumes `words` if the text continues with all of them.
    bool accept_words(std::initializer_list<std::string_view> words) {
        const std::string_view start = rest_;
        if (std::ranges::all_of(words,
                                [&](std::string_view word) { return convert_to_lowercase(read_word()) == word; }))
            return true;
        rest_ = start;
        return false;
    }

    Result<Leptons> read_cells() {
        const std::string word(read_word());
        char* end = nullptr;
        const float cells = std::strtof(word.c_str(), &end);
        constexpr float max_cells = 512;
        const bool is_in_bounds = cells > 0 && cells <= max_cells;  // False for NaN.
        if (word.empty() || end != word.data() + word.size() || !is_in_bounds)
            return make_error(
                "Expected a number of cells above 0 and up to 512 after \"by\", such as 1.5; received \"{}\".", word);
        if (!accept_words({"cells"})) accept_words({"cell"});
        return std::max(convert_to_leptons(cells), Leptons{1});
    }

    const CombatModel& model_;
    std::string_view rest_;
};

std::string format_attack(const MatchupTable& table, const Matchup& matchup, const TypeProfile& attacker,
                          const TypeProfile& target) {
    const std::string weapon =
        matchup.weapon_index >= 0 ? attacker.weapons[static_cast<std::size_t>(matchup.weapon_index)].name : "";
    std::string text;
    if (matchup.reach == max_offset) {
        text = format_text("{} fires {} on {} at any distance", attacker.name, weapon, target.name);
    } else if (matchup.reach) {
        text = format_text("{} fires {} on {} from {} cells", attacker.name, weapon, target.name,
                           format_decimal(convert_to_cells(*matchup.reach), 2));
    } else {
        const std::string reason = matchup.gate != Gate::none ? format_gate(matchup.gate, weapon, attacker, target)
                                                              : format_text("{} is refused at every distance ({})",
                                                                            weapon, matchup.get_reason());
        text = format_text("{} cannot fire on {}: {}", attacker.name, target.name, reason);
    }
    if (!matchup.is_certain()) text += ", depending on " + format_dependencies(table.get_dependencies(matchup));
    return text + ".";
}

std::pair<AssertionStatus, std::string> evaluate_assertion(const CombatEnvironment& environment,
                                                           const Assertion& assertion) {
    const MatchupTable table =
        compute_matchups(environment, {&assertion.attacker, 1}, {&assertion.defender, 1}, assertion.options);
    const auto& [attack, response] = table.get_pair(0, 0);
    // An attacker that can fire outranges a defender that cannot, by any number of cells.
    const auto is_true = [&](Leptons reach, Leptons response_reach) {
        if (reach == no_reach) return false;
        return !assertion.compares_reach || response_reach == no_reach ||
               reach - response_reach >= assertion.min_advantage;
    };
    std::string message = format_attack(table, attack, *assertion.attacker, *assertion.defender);
    if (assertion.compares_reach)
        message += " " + format_attack(table, response, *assertion.defender, *assertion.attacker);

    const bool worst_result = is_true(attack.min_reach, response.max_reach);
    if (worst_result != is_true(attack.max_reach, response.min_reach)) return {AssertionStatus::depends, message};
    return {worst_result != assertion.is_negated ? AssertionStatus::passed : AssertionStatus::failed, message};
}

}  // namespace

std::vector<AssertionResult> check_assertions(const CombatModel& model, std::string_view file_text) {
    if (file_text.contains('\0'))
        return {{1, "", AssertionStatus::invalid, "The file has zero bytes, as UTF-16 does. Save it as UTF-8."}};
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (file_text.starts_with(byte_order_mark)) file_text.remove_prefix(byte_order_mark.size());

    std::vector<AssertionResult> results;
    for (int line_number = 1; !file_text.empty(); ++line_number) {
        const std::string_view line = file_text.substr(0, file_text.find_first_of("\r\n"));
        file_text.remove_prefix(line.size());
        file_text.remove_prefix(file_text.starts_with("\r\n") ? 2 : std::min<std::size_t>(file_text.size(), 1));
        const std::string_view text = trim_whitespace(line.substr(0, line.find_first_of("#;")));
        if (text.empty()) continue;

        AssertionResult& result = results.emplace_back(line_number, std::string(text), AssertionStatus::invalid);
        const Result<Assertion> assertion = AssertionParser(model, text).parse_assertion();
        if (assertion) {
            std::tie(result.status, result.message) = evaluate_assertion(model.get_environment(), *assertion);
        } else {
            result.message = assertion.error().reason;
        }
    }
    return results;
}

}  // namespace leptoscope::westwood
