#include "core/westwood/files/display_names.hpp"

namespace leptoscope::westwood {

StringLookup::StringLookup(ReadState& state) : state_(state) {
    if (state.mod.game == Game::ts) return;
    const std::optional<std::int32_t> language =
        add_table(state.mod.game == Game::yr ? "ra2md.csf" : "ra2.csf", std::nullopt);
    if (!state.is_active(Extension::ares)) return;
    add_table("ares.csf", std::nullopt);
    for (int number = 0; number < 100 && state.check_limits(); ++number) {
        add_table(format_text("stringtable{}{}.csf", number / 10, number % 10), language);
    }
}

std::optional<std::int32_t> StringLookup::add_table(std::string_view name,
                                                    std::optional<std::int32_t> required_language) {
    const std::optional<FileLocation> location = state_.directory.find_game_file(name);
    if (!location || location->size == 0) return std::nullopt;
    const Result<SharedFile> file = state_.directory.read_file(*location);
    const Result<StringTable> table =
        file.and_then([](const SharedFile& contents) { return read_string_table(*contents); });
    if (!table) {
        state_.add_unreadable(*location, table.error());
        return std::nullopt;
    }
    if (table->language != required_language.value_or(table->language) &&
        table->language != StringTable::neutral_language) {
        return std::nullopt;
    }
    state_.add_file(*file, Role::strings);
    for (const StringTable::Label& label : table->labels) {
        const std::size_t index = names_.insert(label.name).index;
        labels_.resize(names_.size());
        labels_[index] = label;
    }
    return table->language;
}

std::optional<std::string> StringLookup::find_text(std::string_view label) const {
    constexpr std::string_view literal_prefix = "NOSTR:";
    std::optional<std::string> text;
    if (label.starts_with(literal_prefix) && state_.is_active(Extension::ares)) {
        text = label.substr(literal_prefix.size());
    } else if (const std::optional<std::size_t> index = names_.find(label)) {
        text = labels_[*index].decode();
    }
    return text && !text->empty() ? text : std::nullopt;
}

void assign_display_names(const StringLookup& strings, std::span<TechnoType> types) {
    for (TechnoType& type : types) {
        if (std::optional<std::string> text = strings.find_text(type.ui_name.value))
            type.display_name = std::move(*text);
    }
}

}  // namespace leptoscope::westwood
