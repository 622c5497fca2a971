#include "core/westwood/files/mod.hpp"

#include <algorithm>

#include "core/support/text_decoding.hpp"
#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/file_choices.hpp"
#include "core/westwood/files/game_guess.hpp"
#include "core/westwood/files/maps/map_linking.hpp"
#include "core/westwood/files/maps/map_reader.hpp"
#include "core/westwood/files/maps/map_terrain.hpp"
#include "core/westwood/files/rules/rules_reader.hpp"

namespace leptoscope::westwood {
namespace {

/// How files are read depends on the game and the extensions, and those are guessed from what is read. So an attempt
/// that finds its assumptions wrong revises them, and another follows.
constexpr int max_attempt_count = 4;

struct Assumptions {
    Game game{};
    ExtensionEvidence evidence{};
};

void apply_extension_evidence(Mod& mod, const ExtensionEvidence& evidence) {
    const auto resolve = [&](Extension extension, std::optional<bool> choice, const std::string& fallback_evidence) {
        const std::string& own_evidence = evidence[std::to_underlying(extension)];
        const std::string& found = own_evidence.empty() ? fallback_evidence : own_evidence;
        const bool patches_game = Extensions{true, true, true}.is_active(extension, mod.game);
        return ExtensionState{patches_game && choice.value_or(!found.empty()), found};
    };
    mod.vinifera = resolve(Extension::vinifera, mod.options.vinifera, "");
    mod.phobos = resolve(Extension::phobos, mod.options.phobos, "");
    mod.ares =
        resolve(Extension::ares, mod.options.ares, mod.phobos.evidence.empty() ? "" : "Phobos is usually run with it");
}

/// From the first rules file alone, which is almost always enough.
Assumptions guess_initial_assumptions(GameDirectory& directory, FileSelector& selector, const ModOptions& options) {
    Mod mod{.options = options, .game = options.game.value_or(options.fallback_game)};
    ReadState state(directory, mod);
    mount_game_archives(state, !options.game);
    std::vector<std::shared_ptr<const IniDocument>> documents;
    if (const std::optional<SelectedFile> rules = selector.select_rules(options.game)) {
        if (auto document = directory.read_document(rules->location, IniSyntax::game))
            documents.push_back(std::move(*document));
    }
    if (!options.game) {
        const std::optional<GameGuess> guess =
            guess_game_from_rules(documents).or_else([&] { return guess_game_from_files(state); });
        if (guess) mod.game = guess->game;
    }
    Assumptions assumptions{mod.game};
    find_extension_evidence(state, documents, assumptions.evidence);
    return assumptions;
}

class ReadAttempt {
public:
    ReadAttempt(GameDirectory& directory, FileSelector& selector, const ModOptions& options, Assumptions& assumptions,
                bool is_last)
        : mod_{.options = options, .game = assumptions.game, .diagnostics = DiagnosticList(options.encoding)},
          state_(directory, mod_),
          selector_(selector),
          assumptions_(assumptions),
          is_last_(is_last) {}

    /// Nothing if the assumptions have been revised.
    Result<std::optional<Mod>> run() {
        apply_extension_evidence(mod_, assumptions_.evidence);
        mount_game_archives(state_, false);
        Result<LayerPlan> plan = plan_layers(state_, selector_);
        if (!plan) return std::unexpected(plan.error());
        plan_ = std::move(*plan);
        mod_.assumes_stock_rules = !plan_.rules || !plan_.rules->is_complete;
        if (auto loaded = load_layers(); !loaded) return std::unexpected(loaded.error());
        if (revise_game()) return std::nullopt;
        find_extension_evidence(state_, loader_.get_scanned_documents(), assumptions_.evidence);
        if (revise_extensions()) return std::nullopt;

        RulesContext context(state_, {layers_, mod_.map ? layers_.back() : nullptr, art_, plan_.is_art_complete},
                             assumptions_.evidence);
        if (auto read = read_rules(context); !read) return std::unexpected(read.error());
        if (revise_extensions()) return std::nullopt;
        const StringLookup strings(state_);
        assign_display_names(strings, mod_.rules.types);
        if (auto resolved = mod_.map ? resolve_map(context, *mod_.map) : Result<>{}; !resolved)
            return std::unexpected(resolved.error());
        context.report_case_mismatches();

        for (const auto& [location, error] : state_.directory.get_unreadable_archives())
            state_.add_unreadable(location, error);
        add_markers();
        mod_.choices = list_file_choices(state_, selector_, plan_, strings);
        if (auto checked = check_result(); !checked) return std::unexpected(checked.error());
        return std::move(mod_);
    }

private:
    Result<> add_layer(Result<const Ini*> layer) {
        return layer.transform([&](const Ini* ini) { layers_.push_back(ini); });
    }

    Result<> load_layers() {
        for (const LayerFile& file : plan_.rules_files) {
            if (auto added = add_layer(loader_.load_layer({&file, 1})); !added) return added;
        }
        rules_document_count_ = loader_.get_scanned_documents().size();
        if (auto loaded = plan_.map ? load_map(*plan_.map) : Result<>{}; !loaded) return loaded;
        if (!mod_.map && !plan_.client_files.empty()) {
            if (auto added = add_layer(loader_.load_client_layer(plan_.client_files)); !added) return added;
        }
        map_document_count_ = loader_.get_scanned_documents().size() - rules_document_count_;
        if (plan_.art_files.empty()) return {};
        return loader_.load_layer(plan_.art_files).transform([&](const Ini* ini) { art_ = ini; });
    }

    Result<> load_map(const LayerFile& file) {
        std::vector<LayerFile> files{file};
        files.append_range(plan_.client_files);
        const Result<const Ini*> layer =
            files.size() > 1 ? loader_.load_client_layer(files) : loader_.load_layer(files);
        if (!layer) return std::unexpected(layer.error());

        GameDirectory& directory = state_.directory;
        Result<Map> map = directory.read_document(file.location, IniSyntax::game).and_then([&](const auto& document) {
            return read_map(**layer, document->path, mod_.diagnostics);
        });
        if (map) {
            mod_.map = std::move(*map);
            return add_layer(layer);
        }
        if (mod_.options.map_path) return std::unexpected(map.error());
        state_.add_unreadable(file.location, map.error());
        plan_.map.reset();
        return {};
    }

    bool revise_game() {
        const Documents documents = loader_.get_scanned_documents();
        if (mod_.map) tile_guess_ = guess_game_from_tiles(*mod_.map);
        mod_.guess = guess_game_from_rules(documents.first(rules_document_count_));
        if (!mod_.guess) mod_.guess = guess_game_from_files(state_);
        if (!mod_.guess && mod_.map) {
            mod_.guess = guess_game_from_map(*mod_.map, tile_guess_,
                                             documents.subspan(rules_document_count_, map_document_count_));
        }
        if (is_last_ || mod_.options.game || !mod_.guess || mod_.guess->game == mod_.game) return false;
        assumptions_ = {mod_.guess->game};
        return true;
    }

    /// Phobos's forms are followed whether or not it is guessed, so only the other two call for another attempt.
    bool revise_extensions() {
        const Extensions assumed = mod_.get_extensions();
        apply_extension_evidence(mod_, assumptions_.evidence);
        return !is_last_ && (mod_.ares.is_enabled != assumed.ares || mod_.vinifera.is_enabled != assumed.vinifera);
    }

    Result<> resolve_map(RulesContext& context, Map& map) {
        link_object_types(context, map);
        link_houses(context, map);
        // Another game's tile numbers would give false slopes. A mod's own theater overrules the guess.
        const Result<TheaterTiles> tiles = load_theater(state_, loader_, layers_, map);
        if (!tiles) return std::unexpected(tiles.error());
        const bool is_wrong_game =
            tile_guess_ && !tiles->has_ini && (tile_guess_->game == Game::ts) != (mod_.game == Game::ts);
        if (is_wrong_game) {
            mod_.diagnostics.add(
                DiagnosticCode::wrong_game, map.size.source,
                "This map's tiles are those of {}, not {}. Its ground is read as its own game reads it.",
                tile_guess_->game == Game::ts ? "TS" : "RA2 or YR", get_initials(mod_.game));
            build_terrain(map, tile_guess_->game, Rules{}, *tiles, mod_.diagnostics);
        } else {
            build_terrain(map, tile_guess_ && tile_guess_->game == Game::yr ? Game::yr : mod_.game, mod_.rules, *tiles,
                          mod_.diagnostics);
        }
        return context.get_status();
    }

    /// Adds what the files in use need in order to lead, by themselves, to the same selection and root directory.
    void add_markers() {
        std::vector<LayerFile> first_files = plan_.rules_files;
        first_files.append_range(plan_.art_files);
        if (plan_.map) first_files.push_back(*plan_.map);
        for (const LayerFile& file : first_files) {
            // The selector follows every kind of include list, and the game may follow only one.
            for (const FileLocation& part : selector_.list_examined_parts(file.location.key)) {
                state_.add_file(*state_.directory.read_file(part), Role::marker);
            }
        }
        state_.add_markers();
        std::vector<std::string> keys;
        keys.reserve(mod_.files.size());
        for (const ModFile& file : mod_.files) keys.push_back(normalize_path(file.file->name));
        const DirectoryLayout& layout = state_.directory.get_layout();
        if (keys.empty() || detect_layout(std::vector<std::string_view>(keys.begin(), keys.end())).root == layout.root)
            return;
        for (const std::size_t index : layout.root_evidence)
            state_.require_presence(state_.directory.get_loose_files()[index]);
        state_.add_markers();
    }

    Result<> check_result() const {
        if (auto checked = state_.check_limits(); !checked) return checked;
        if (mod_.has_role(Role::rules) || mod_.has_role(Role::art) || mod_.map) return {};
        if (state_.first_unreadable) return std::unexpected(*state_.first_unreadable);
        for (const FileLocation& file : state_.directory.get_loose_files()) {
            const Error* error = file.key.ends_with(".ini") ? selector_.find_error(file.key) : nullptr;
            if (error != nullptr) return std::unexpected(*error);
        }
        return {};
    }

    Mod mod_;
    ReadState state_;
    LayerLoader loader_{state_};
    FileSelector& selector_;
    Assumptions& assumptions_;
    bool is_last_;

    LayerPlan plan_;
    std::vector<const Ini*> layers_;
    const Ini* art_ = nullptr;
    /// The loader scans the documents of the rules first, and those of the map next.
    std::size_t rules_document_count_ = 0;
    std::size_t map_document_count_ = 0;
    std::optional<GameGuess> tile_guess_;
};

Result<> check_input(std::span<const FileInfo> files, const ModOptions& options) {
    if (files.size() > max_listed_files)
        return make_error("{} files are more than the limit of {}.", files.size(), max_listed_files);
    if (options.enabled_paths.size() > max_files) {
        return make_error("{} files are switched on, past the limit of {}.", options.enabled_paths.size(), max_files);
    }
    if (find_text_encoding(options.encoding) == nullptr)
        return make_error("The encoding \"{}\" is not supported.", options.encoding);
    return {};
}

}  // namespace

bool Mod::has_role(Role role) const { return std::ranges::contains(files, role, &ModFile::role); }

Role Mod::get_role(std::string_view path) const {
    for (const ModFile& file : files) {
        if (file.file->name == path) return file.role;
    }
    const auto choice = std::ranges::find(choices, path, &FileChoice::path);
    if (choice == choices.end()) return Role::unknown;
    if (choice->is_enabled) return choice->role;
    return choice->role == Role::rules || choice->role == Role::map || choice->role == Role::replaced ? Role::replaced
                                                                                                      : Role::unknown;
}

std::vector<SharedFile> Mod::get_files_in_use() const {
    std::vector<SharedFile> shared_files;
    shared_files.reserve(files.size());
    for (const ModFile& file : files) shared_files.push_back(file.file);
    return shared_files;
}

Result<Mod> read_mod(const FileSystem& file_system, const ModOptions& options,
                     const ProgressCallback& report_progress) {
    if (auto checked = check_input(file_system.list_files(), options); !checked)
        return std::unexpected(checked.error());
    GameDirectory directory(file_system, report_progress);
    FileSelector selector(directory, options);
    Assumptions assumptions = guess_initial_assumptions(directory, selector, options);
    for (int attempt = 1;; ++attempt) {
        Result<std::optional<Mod>> mod =
            ReadAttempt(directory, selector, options, assumptions, attempt == max_attempt_count).run();
        if (directory.is_cancelled()) return make_error("Reading was cancelled.");
        if (!mod) return std::unexpected(mod.error());
        if (*mod) return std::move(**mod);
    }
}

Result<Mod> read_mod(std::span<const SharedFile> files, const ModOptions& options,
                     const ProgressCallback& report_progress) {
    return read_mod(MemoryFileSystem(files), options, report_progress);
}

}  // namespace leptoscope::westwood
