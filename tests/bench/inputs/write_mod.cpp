// Writes the inputs of the npm module's and the page's benchmarks.
//
// Usage: write_mod MOD_DIRECTORY [GAME_DIRECTORY]
// The first receives the large generated mod, and the second the generated game directory, as sparse files.
#include <filesystem>
#include <fstream>

#include "tests/bench/generated_game.hpp"

namespace {

bool write_file(const std::filesystem::path& directory, const leptoscope::testing::SparseFile& file) {
    const std::filesystem::path path = directory / file.name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream stream(path, std::ios::binary);
    for (const auto& [offset, bytes] : file.extents) stream.seekp(static_cast<std::streamoff>(offset)) << bytes;
    stream.close();
    std::filesystem::resize_file(path, file.size);
    return stream.good();
}

}  // namespace

int main(int argc, char** argv) {
    using namespace leptoscope;
    if (argc < 2) return 2;
    for (const File& file : westwood::generate_mod(0, 1200, 200)) {
        if (!write_file(argv[1], testing::make_sparse(file))) return 1;
    }
    if (argc < 3) return 0;
    for (const testing::SparseFile& file : westwood::generate_game_directory(0)) {
        if (!write_file(argv[2], file)) return 1;
    }
}
