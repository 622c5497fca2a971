// A terrain as a rectangle and one byte array for each property of its cells.
#include <algorithm>

#include "web/package/westwood/values.hpp"

namespace leptoscope::package {
namespace {

using Layer = std::vector<std::uint8_t>;

struct LayerDescriptor {
    const char* key;
    int max_value;
    void (*store)(std::span<const std::uint8_t> values, std::span<Ground> cells);
    Layer (*load)(std::span<const Ground> cells);
};

template <auto member>
constexpr LayerDescriptor describe_layer(const char* key, auto max_value) {
    using Value = std::remove_cvref_t<decltype(Ground{}.*member)>;
    return {key, static_cast<int>(max_value),
            [](std::span<const std::uint8_t> values, std::span<Ground> cells) {
                for (std::size_t index = 0; index < values.size(); ++index) {
                    cells[index].*member = static_cast<Value>(values[index]);
                }
            },
            [](std::span<const Ground> cells) {
                Layer values(cells.size());
                std::ranges::transform(cells, values.begin(),
                                       [](const Ground& cell) { return static_cast<std::uint8_t>(cell.*member); });
                return values;
            }};
}

constexpr std::array layer_descriptors{
    describe_layer<&Ground::level>("levels", 255),
    describe_layer<&Ground::ramp>("ramps", Ramp::uncertain),
    describe_layer<&Ground::bridge>("bridges", Bridge::anchor),
    describe_layer<&Ground::has_unknown_overlay>("overlays", 1),
    describe_layer<&Ground::presence>("presence", Presence::off_map),
    describe_layer<&Ground::wall>("walls", Wall::breakable_non_wall),
    describe_layer<&Ground::land>("landTypes", LandType::shore),
};

struct TerrainLayers {
    Area area{};
    /// Empty where the caller gave none, which stands for all zeros.
    std::array<std::optional<Layer>, layer_descriptors.size()> layers{};
    bool operator==(const TerrainLayers&) const = default;
};

TerrainLayers read_layers(const Input& input) {
    TerrainLayers result;
    BoundedInteger<1, Terrain::max_side> width;
    BoundedInteger<1, Terrain::max_side> height;
    FieldReader field(input);
    field.optional("origin", result.area.origin);
    field("width", width);
    field("height", height);
    result.area = {result.area.origin, width, height};
    for (std::size_t index = 0; index < layer_descriptors.size(); ++index) {
        field.optional(layer_descriptors[index].key, result.layers[index]);
    }
    if (std::max(result.area.origin.x + width, result.area.origin.y + height) > 32768) {
        input.fail_range("must end by cell 32767");
    }
    return result;
}

Terrain build_terrain(const Input& input, const TerrainLayers& source) {
    std::vector<Ground> cells(static_cast<std::size_t>(source.area.width) * source.area.height);
    for (std::size_t index = 0; index < layer_descriptors.size(); ++index) {
        const LayerDescriptor& descriptor = layer_descriptors[index];
        const std::optional<Layer>& layer = source.layers[index];
        if (!layer) continue;
        if (layer->size() != cells.size()) {
            input[descriptor.key].fail_range(
                format_text("must have {} numbers, one for each cell, not {}", cells.size(), layer->size()));
        } else if (std::ranges::max(*layer) > descriptor.max_value) {
            input[descriptor.key].fail_range(format_text("must hold numbers from 0 to {}", descriptor.max_value));
        } else {
            descriptor.store(*layer, cells);
        }
    }
    return {source.area, cells};
}

}  // namespace

void read_value(const Input& input, Terrain& terrain) {
    // Callers pass one terrain many times, and comparing its bytes is far quicker than converting them.
    static TerrainLayers previous_layers;
    static Terrain previous_terrain;
    TerrainLayers layers = read_layers(input);
    if (input.has_failed()) return;
    terrain = layers == previous_layers ? previous_terrain : build_terrain(input, layers);
    if (input.has_failed()) return;
    previous_layers = std::move(layers);
    previous_terrain = terrain;
}

void write_value(Output& output, const Terrain& terrain) {
    const Area area = terrain.get_area();
    const std::vector<Ground> cells = terrain.copy_cells(area);
    output = make_object({{"origin", area.origin}, {"width", area.width}, {"height", area.height}});
    for (const LayerDescriptor& descriptor : layer_descriptors) {
        output.js.set(descriptor.key, Output(descriptor.load(cells)).js);
    }
}

}  // namespace leptoscope::package
