#include "core/westwood/terrain.hpp"

#include <algorithm>
#include <utility>

namespace leptoscope::westwood {

Terrain::Terrain(Area area, Ground initial_ground) : area_(area) {
    const auto uniform_chunk = std::make_shared<Chunk>();
    uniform_chunk->fill(initial_ground);
    chunks_.assign(count_chunks(area.width) * count_chunks(area.height), uniform_chunk);
    chunk_max_levels_.assign(chunks_.size(), initial_ground.level);
}

Terrain::Terrain(Area area, std::span<const Ground> cells) : Terrain(area) {
    for (std::size_t chunk = 0; chunk < get_chunk_count(); ++chunk) {
        const Area subarea = get_chunk_area(chunk);
        const auto first = cells.begin() + area.get_index(subarea.origin);
        chunks_[chunk] = std::make_shared<Chunk>();
        for (std::ptrdiff_t y = 0; y < subarea.height; ++y)
            std::copy_n(first + y * area.width, subarea.width, chunks_[chunk]->begin() + y * chunk_side);
        chunk_max_levels_[chunk] = compute_chunk_max_level(chunk);
    }
}

std::vector<Ground> Terrain::copy_cells(Area subarea) const {
    std::vector<Ground> cells(static_cast<std::size_t>(subarea.get_cell_count()));
    auto output = cells.begin();
    for (std::int32_t y = 0; y < subarea.height; ++y) {
        for (std::int32_t x = 0; x < subarea.width; ++x)
            *output++ = at(make_cell(subarea.origin.x + x, subarea.origin.y + y));
    }
    return cells;
}

Area Terrain::compute_known_area() const {
    Cell first = area_.get_cell(area_.get_cell_count() - 1);
    Cell last = area_.origin;
    const Chunk* unknown_chunk = nullptr;  // Most of a link's chunks share it.
    for (std::size_t chunk = 0; chunk < get_chunk_count(); ++chunk) {
        const Chunk& cells = *chunks_[chunk];
        if (&cells == unknown_chunk ||
            std::ranges::all_of(cells, [](Ground ground) { return ground == unknown_ground; })) {
            unknown_chunk = &cells;
            continue;
        }
        const Area subarea = get_chunk_area(chunk);
        for (std::int32_t y = 0; y < subarea.height; ++y) {
            for (std::int32_t x = 0; x < subarea.width; ++x) {
                if (cells[y * chunk_side + x] == unknown_ground) continue;
                const Cell cell = make_cell(subarea.origin.x + x, subarea.origin.y + y);
                first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
                last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
            }
        }
    }
    return {first, std::max(last.x - first.x + 1, 1), std::max(last.y - first.y + 1, 1)};
}

void Terrain::set_ground(Cell cell, Ground ground) {
    if (!area_.contains(cell)) return;
    const CellAddress address = get_address(cell);
    std::shared_ptr<Chunk>& chunk = chunks_[address.chunk];
    if ((*chunk)[address.cell] == ground) return;
    if (chunk.use_count() > 1) chunk = std::make_shared<Chunk>(*chunk);
    const std::uint8_t previous_level = std::exchange((*chunk)[address.cell], ground).level;
    std::uint8_t& max_level = chunk_max_levels_[address.chunk];
    if (ground.level >= max_level) {
        max_level = ground.level;
    } else if (previous_level == max_level) {
        max_level = compute_chunk_max_level(address.chunk);
    }
}

std::uint8_t Terrain::compute_chunk_max_level(std::size_t chunk) const {
    const Area subarea = get_chunk_area(chunk);
    std::uint8_t max_level = 0;
    for (std::int32_t y = 0; y < subarea.height; ++y) {
        const std::span row(&(*chunks_[chunk])[y * chunk_side], static_cast<std::size_t>(subarea.width));
        for (const Ground& ground : row) max_level = std::max(max_level, ground.level);
    }
    return max_level;
}

std::int32_t Terrain::get_max_level() const {
    return chunk_max_levels_.empty() ? 0 : std::ranges::max(chunk_max_levels_);
}

Area Terrain::get_chunk_area(std::size_t chunk) const {
    const auto x = static_cast<std::int32_t>(chunk % count_chunks(area_.width)) * chunk_side;
    const auto y = static_cast<std::int32_t>(chunk / count_chunks(area_.width)) * chunk_side;
    return {make_cell(area_.origin.x + x, area_.origin.y + y), std::min(chunk_side, area_.width - x),
            std::min(chunk_side, area_.height - y)};
}

bool Terrain::operator==(const Terrain& other) const {
    if (area_ != other.area_) return false;
    for (std::size_t chunk = 0; chunk < get_chunk_count(); ++chunk) {
        if (shares_chunk(other, chunk) || *chunks_[chunk] == *other.chunks_[chunk]) continue;
        // Chunks at the edge have cells outside the area, which must not be compared.
        if (copy_cells(get_chunk_area(chunk)) != other.copy_cells(get_chunk_area(chunk))) return false;
    }
    return true;
}

void add_bridge(Terrain& terrain, Cell anchor, bool is_along_x) {
    for (std::int32_t offset = -2; offset <= 1; ++offset) {
        const Cell cell = is_along_x ? make_cell(anchor.x, anchor.y + offset) : make_cell(anchor.x + offset, anchor.y);
        Ground ground = terrain.at(cell);
        if (!ground.is_known()) continue;
        ground.bridge = std::max(ground.bridge, offset == 0 ? Bridge::anchor : Bridge::span);
        terrain.set_ground(cell, ground);
    }
}

}  // namespace leptoscope::westwood
