#include "core/westwood/uncertainties.hpp"

namespace leptoscope::westwood {
namespace {

constexpr UncertaintyInfo descriptors[] = {
    {&Uncertainties::unknown_ground, "unknown_ground", "Ground", "ground that this scene does not hold",
     "A link carries only the ground within reach. Open the map or the scene file for the rest."},
    {&Uncertainties::slope, "slope", "Slope", "the slope of the ground",
     "The tile's ramp is not known, and the answer differs between ramps."},
    {&Uncertainties::foundation, "foundation", "Foundation", "the building's foundation",
     "The answer differs between foundations. Choose one, or add the art file."},
    {&Uncertainties::flight, "flight", "Airborne", "the altitude at which this game counts an object as airborne",
     "It is 208 leptons for range in Yuri's Revenge. It is not known for the earlier games, and a lower target may "
     "already need AA."},
    {&Uncertainties::walls, "walls", "Walls", "whether the line crosses a wall",
     "It crosses an overlay whose type is not known. Paint the cell, or open the map again."},
    {&Uncertainties::shell_speed, "shell_speed", "Shell speed", "the weapon's Speed",
     "In Tiberian Sun an arcing projectile with a ROT flies at that speed, which is not modelled."},
    {&Uncertainties::land_type, "land_type", "Shore", "whether a shore cell is land or water",
     "A shore tile mixes both. Add the tile files, or paint the cell."},
    {&Uncertainties::wall_alliance, "AlliedWallTransparency", "Wall's owner", "AlliedWallTransparency",
     "The shot passes the wall only if its owner is an ally. Say whether it is."},
    {&Uncertainties::building_alliance, "AlliedSolidTransparency", "Building's owner", "AlliedSolidTransparency",
     "The shot passes the building only if its owner is an ally. Say whether it is."},
    {&Uncertainties::solid_level, "SolidLevel", "Building's owner", "SolidLevel",
     "The projectile can break the building in its way, which counts only against an enemy's."},
    {&Uncertainties::solid_height, "SolidHeight", "Building's height", "SolidHeight",
     "The line crosses a building whose art is missing, so it may be solid."},
    {&Uncertainties::gate, "Gate", "Gate", "whether the gate is open", "An open gate does not block the shot."},
    {&Uncertainties::ground_collision, "SubjectToGround", "Rising ground", "SubjectToGround",
     "Ground on the line is higher than one of its ends, and the muzzle's height is not modelled."},
    {&Uncertainties::carrier_bridge, "Spawns", "Carrier", "Spawns",
     "Phobos puts everything out of range of a carrier that is beside a high bridge."},
    {&Uncertainties::bridge_elevation, "SubjectToElevation", "Phobos version", "SubjectToElevation on a bridge",
     "Later versions of Phobos count four levels for an object on a deck, instead of for an anchor cell."},
};

}  // namespace

void Uncertainties::merge(const Uncertainties& other) {
    if (!other.any()) return;
    for (const UncertaintyInfo& descriptor : descriptors) this->*descriptor.member |= other.*descriptor.member;
}

std::span<const UncertaintyInfo> get_uncertainty_descriptors() { return descriptors; }

}  // namespace leptoscope::westwood
