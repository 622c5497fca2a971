// A handle owns no wasm memory, since finalizers do not run during a synchronous loop. JavaScript holds a copy of its
// files, and wasm a bounded cache of the mods read from them.
#include "web/package/westwood/mod_handle.hpp"

#include <list>

#include "web/package/westwood/mod_reading.hpp"
#include "web/package/westwood/values.hpp"

namespace leptoscope::package {
namespace {

constexpr std::size_t max_cached_mod_count = 16;
constexpr std::size_t max_cached_file_bytes = max_total_bytes;

struct CachedMod {
    val handle;
    std::shared_ptr<const TypeCatalog> catalog;
    std::size_t file_bytes = 0;
};

struct ModCache {
    /// From each handle to the `{ files, options }` that read its mod again.
    val sources = val::global("WeakMap").new_();
    /// The most recently used first.
    std::list<CachedMod> mods;

    std::shared_ptr<const TypeCatalog> insert(const val& handle, Mod mod) {
        std::vector<SharedFile> files = mod.get_files_in_use();
        std::size_t file_bytes = 0;
        for (const SharedFile& file : files) file_bytes += file->bytes.size();
        mods.push_front({handle, std::make_shared<const TypeCatalog>(std::move(mod), std::move(files)), file_bytes});

        // Two always stay, so that comparing a pair does not read them again on every call.
        auto end = mods.begin();
        for (std::size_t count = 0, total_bytes = 0; end != mods.end(); ++end, ++count) {
            total_bytes += end->file_bytes;
            if (count >= 2 && (count == max_cached_mod_count || total_bytes > max_cached_file_bytes)) break;
        }
        mods.erase(end, mods.end());
        return mods.front().catalog;
    }
};

ModCache& get_cache() {
    static ModCache cache;
    return cache;
}

Output create_handle(Mod mod, const ReadOptions& options) {
    const Output files = make_array(mod.get_files_in_use(), [](const SharedFile& file) {
        return make_object({{"name", file->name}, {"content", convert_to_bytes(file->bytes)}});
    });
    FieldWriter field{describe_reading(mod).js};
    field("typeNames", make_array(mod.rules.types, [](const TechnoType& type) { return type.name; }));
    field("mapName", mod.map ? Output(mod.map->name) : std::nullopt);
    field("owners", mod.map ? make_array(mod.map->houses, [](const MapHouse& house) { return house.name; })
                            : Output(val::array()));
    const val handle = val::global("Object").call<val>("freeze", field.result);
    get_cache().sources.call<void>("set", handle, make_object({{"files", files}, {"options", options}}).js);
    get_cache().insert(handle, std::move(mod));
    return handle;
}

}  // namespace

void read_value(const Input& input, ModHandle& handle) {
    ModCache& cache = get_cache();
    const auto cached = std::ranges::find_if(
        cache.mods, [&](const CachedMod& entry) { return entry.handle.strictlyEquals(input.get_value()); });
    if (cached != cache.mods.end()) {
        cache.mods.splice(cache.mods.begin(), cache.mods, cached);
        handle.catalog = cached->catalog;
        return;
    }
    const Input source = input.replace_value(cache.sources.call<val>("get", input.get_value()));
    if (!input.require_type(!source.is_absent(), "a handle from loadMod") || input.has_failed()) return;
    Result<Mod> mod = read_mod_files(read_as<FileList>(source["files"]), read_as<ReadOptions>(source["options"]));
    if (!mod) return input.fail_range(format_text("cannot be read again. {}", mod.error().reason));
    handle.catalog = cache.insert(input.get_value(), std::move(*mod));
}

EMSCRIPTEN_BINDINGS(westwood_mod_handle) {
    define_function("westwood.loadMod", {"files", "options"}, [](const FileList& files, const ReadOptions& options) {
        return read_mod_files(files, options).transform([&](Mod&& mod) {
            return create_handle(std::move(mod), options);
        });
    });
}

}  // namespace leptoscope::package
