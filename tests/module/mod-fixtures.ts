// A small Yuri's Revenge mod whose outcomes follow directly from its ranges, and a flat map for it.
import { readFileSync } from "node:fs";

export const createRules = ({ cannonRange = "5", extra = "" } = {}) => `[General]
FlightLevel=600
[InfantryTypes]
0=SCOUT
[VehicleTypes]
0=TANK
1=MORTAR
2=TRUCK
[AircraftTypes]
0=KITE
[BuildingTypes]
0=TOWER
1=KEEP
[SCOUT]
Name==1+1
Primary=Flak
[TANK]
Name=Tank; "heavy"
Armor=heavy
Primary=Cannon
ElitePrimary=Howitzer
[MORTAR]
Primary=Howitzer
[TRUCK]
Armor=light
[KITE]
Locomotor={4A582746-9839-11d1-B709-00A024DDAFD1}
[TOWER]
Primary=Cannon
[KEEP]
Armor=concrete
[Cannon]
Range=${cannonRange}
Projectile=Shot
Warhead=Blast
[Howitzer]
Range=8
Projectile=Shot
Warhead=Blast
[Flak]
Range=4
Projectile=AirShot
Warhead=Splinter
[Shot]
AA=no
[AirShot]
AA=yes
[Blast]
Verses=100%,100%,100%,100%,100%,100%,100%,100%,100%,100%,100%
[Splinter]
Verses=100%,100%,100%,100%,100%,0%,100%,100%,100%,100%,100%
${extra}`;

export const art = "[TOWER]\nFoundation=1x1\n[KEEP]\nFoundation=4x4\n";
export const ridgeMap = readFileSync("tests/fixtures/westwood/ridge.map");

/** As a record from path to content. */
export const createMod = (options) => ({ "rulesmd.ini": createRules(options), "artmd.ini": art });
export const listFiles = (mod) => Object.entries(mod).map(([name, content]) => ({ name, content }));
export const placeType = (type, x, y, state) => ({ type, x: x * 256 + 128, y: y * 256 + 128, ...state });
