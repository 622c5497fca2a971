#include "core/westwood/files/archives/paths.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {

std::string normalize_path(std::string_view path) {
    std::string lowercase = convert_to_lowercase(path);
    std::ranges::replace(lowercase, '\\', '/');
    std::string key;
    for (std::string_view rest = lowercase; !rest.empty();) {
        const std::string_view component = take_until(rest, '/');
        if (component == "..") {
            key.resize(get_parent_directory(key).size());
        } else if (!component.empty() && component != ".") {
            key.append(component).push_back('/');
        }
    }
    if (!key.empty()) key.pop_back();
    return key;
}

std::string_view get_base_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string_view get_stem(std::string_view path) {
    const std::string_view name = get_base_name(path);
    return name.substr(0, name.rfind('.'));
}

std::string_view get_directory(std::string_view key) { return key.substr(0, key.rfind('/') + 1); }

std::string_view get_parent_directory(std::string_view directory) {
    return get_directory(directory.substr(0, directory.size() - 1));
}

bool is_directory_named(std::string_view directory, std::string_view suffix) {
    return directory.ends_with(suffix) &&
           (directory.size() == suffix.size() || directory[directory.size() - suffix.size() - 1] == '/');
}

std::size_t count_directories(std::string_view key) { return std::ranges::count(key, '/'); }

bool is_archive_name(std::string_view key) {
    return key.ends_with(".mix") || key.ends_with(".mmx") || key.ends_with(".yro");
}

bool is_map_name(std::string_view key) {
    return key.ends_with(".map") || key.ends_with(".mpr") || key.ends_with(".yrm");
}

bool is_ini_named(std::string_view key, std::string_view prefix) {
    return key.ends_with(".ini") && get_base_name(key).starts_with(prefix);
}

std::string_view get_outermost_archive(std::string_view key) {
    for (std::size_t end = key.find('/');; end = key.find('/', end + 1)) {
        if (is_archive_name(key.substr(0, end))) return key.substr(0, end);
        if (end == std::string_view::npos) return {};
    }
}

bool is_client_option(std::string_view key) {
    for (std::string_view directory = get_directory(key); !directory.empty();
         directory = get_parent_directory(directory)) {
        if (is_directory_named(directory, "map code/") || is_directory_named(directory, "game options/")) return true;
    }
    return false;
}

}  // namespace leptoscope::westwood
