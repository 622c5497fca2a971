// Scene files for the rows of Westwood's tables. The core supplies every height and offset.
import { type Cell, type Foundation, type Position, type Scene, westwood } from "../../package/index.ts";
import type { VectorRow } from "./tables.ts";

interface Party extends Position {
    level?: number;
    ramp?: number;
    /** 1 is beneath a bridge, and 2 on its deck. */
    bridge?: number;
    facing?: number;
    foundation?: Foundation | null;
    fields?: Record<string, unknown>;
}

interface Setup {
    topic: string;
    parties: Party[];
    game?: string;
    rules?: Record<string, number>;
    /** For cells without a party; by default the first party's level. */
    getLevel?(cell: Cell): number;
}

const marginCells = 3;

const probeGun = { game: "ts", weapon: { range: 0 } } as const;
const source = westwood.centreOf({ x: 0, y: 0 });

/** A party is given by its centre, and a scene places a building by its origin. */
function getOrigin({ x, y, z, foundation }: Party): Position {
    const spot = { x: source.x, y: source.y };
    const centre = westwood.checkRange(probeGun, spot, { ...spot, foundation }).to;
    return { x: x - (centre.x - source.x), y: y - (centre.y - source.y), z };
}

function convertParty(party: Party, index: number): Record<string, unknown> {
    const { level = 0, ramp = 0, bridge = 0, facing = 0, foundation } = party;
    const { x, y } = getOrigin(party);
    const probe = { x: source.x, y: source.y, onDeck: bridge === 2 };
    const deckHeight = westwood.checkRange(probeGun, probe, probe, { width: 1, height: 1, bridges: [1] }).from.z;
    return {
        id: index + 1,
        kind: foundation ? "building" : "vehicle",
        name: index === 0 ? "Source" : "Target",
        type: "",
        map_entry: null,
        x,
        y,
        altitude: party.z - westwood.groundHeight(level, ramp, party) - deckHeight,
        on_deck: probe.onDeck,
        ...(foundation && { foundation, foundation_unknown: false }),
        facing,
        rot: 5,
        orders: [],
        air_range_bonus: 0,
        garrisoned: false,
        bunkered: false,
        open_topped: false,
        weapon: null,
        ...party.fields,
    };
}

function buildTerrain({ parties, getLevel }: Setup): Record<string, unknown> | null {
    // A building takes its height from its origin's cell, and all else from its centre's.
    const owners = [...parties, ...parties];
    const cells = [...parties, ...parties.map(getOrigin)].map((position) => westwood.cellOf(position));
    const findParty = ({ x, y }: Cell): Party | undefined =>
        owners.find((_, index) => cells[index].x === x && cells[index].y === y);
    const describeGround = (party?: Party): string => `${party?.level} ${Boolean(party?.bridge)}`;
    if (owners.some((party, index) => describeGround(findParty(cells[index])) !== describeGround(party))) return null;

    const [[x, width], [y, height]] = (["x", "y"] as const).map((axis) => {
        const values = cells.map((cell) => cell[axis]);
        return [Math.min(...values) - marginCells, Math.max(...values) - Math.min(...values) + 2 * marginCells + 1];
    });
    if (Math.max(width, height) > 512) return null;
    const buildGrid = (getValue: (cell: Cell) => number): string[] =>
        Array.from({ length: height }, (_, row) =>
            Array.from({ length: width }, (_, column) => getValue({ x: x + column, y: y + row }).toString(36)).join(""),
        );
    const findNearestParty = (cell: Cell): Party => {
        const distances = cells.map((other) => Math.hypot(other.x - cell.x, other.y - cell.y));
        return owners[distances.indexOf(Math.min(...distances))];
    };
    return {
        x,
        y,
        width,
        height,
        charted: null,
        levels: buildGrid(getLevel ?? ((cell) => findNearestParty(cell).level ?? 0)),
        levels_times_16: null,
        ramps: buildGrid((cell) => findParty(cell)?.ramp ?? 0),
        bridges: buildGrid((cell) => (findParty(cell)?.bridge ? 1 : 0)),
        overlays: null,
        absent: null,
    };
}

function buildScene(setup: Setup): Scene | null {
    const { topic, parties, game = "yr" } = setup;
    const terrain = buildTerrain(setup);
    if (!terrain) return null;
    const [first, last] = [parties[0], parties[parties.length - 1]];
    const rules = {
        assumed: !setup.rules,
        gravity: 6,
        elevation_increment: 4,
        elevation_increment_bonus: 2,
        elevation_bonus_cap: 2,
        occupy_weapon_range: 5,
        bunker_weapon_range_bonus: 2,
        open_topped_range_bonus: 2,
        ...setup.rules,
    };
    const camera = {
        x: (first.x + last.x) >> 1,
        y: (first.y + last.y) >> 1,
        height: (first.z + last.z) >> 1,
        span: 2048 + Math.round(Math.hypot(last.x - first.x, last.y - first.y, last.z - first.z)),
        yaw: 0,
        pitch: 100,
    };
    return {
        format: "leptoscope-scene",
        version: 1,
        world: "westwood",
        document: { caption: "", map_name: "", game, rules, terrain, objects: parties.map(convertParty) },
        view: {
            lens: "standard",
            pinned: "",
            camera,
            firer: 1,
            target: parties.length > 1 ? 2 : null,
            target_in_hand: false,
            topic,
            playhead: 0,
            map: { shows: "none", against: "target", foundation: { width: 3, height: 3 }, altitude: 1500 },
        },
        imported: null,
    };
}

function readParty(row: VectorRow, prefix: "s" | "t"): Party {
    const [x, y, z, level, bridge, width, height] = ["x", "y", "z", "_level", "_bridge", "_w", "_h"].map((suffix) =>
        Number(row[prefix + suffix] ?? 0),
    );
    return { x, y, z, level, bridge, foundation: width > 0 ? { width, height } : null };
}

function readWeapon(row: VectorRow): Record<string, unknown> {
    return {
        name: "",
        slot: "",
        range: Number(row.range),
        minimum_range: Number(row.min_range ?? 0),
        cell_rangefinding: row.cell_rf === "1",
        arcing: row.arcing === "1",
        floater: row.floater === "1",
        anti_air: row.aa === "1",
        homing: false,
        subject_to_elevation: row.elevation === "1",
        subject_to_cliffs: "block_x" in row,
        subject_to_walls: false,
    };
}

function buildRangeScene(row: VectorRow): Scene | null {
    const fields = { weapon: readWeapon(row), air_range_bonus: Number(row.air_bonus) };
    return buildScene({
        topic: "range",
        game: row.game,
        parties: [{ ...readParty(row, "s"), fields }, readParty(row, "t")],
        rules: {
            gravity: Number(row.gravity),
            elevation_increment: Number(row.elev_increment),
            elevation_increment_bonus: Number(row.elev_bonus),
            elevation_bonus_cap: Number(row.elev_cap),
        },
    });
}

function buildCliffScene(row: VectorRow): Scene | null {
    const gridSide = 8;
    const getLevel = ({ x, y }: Cell): number =>
        x >= 0 && x < gridSide ? Number(row.levels[y * gridSide + x] ?? 0) : 0;
    const parties = [readParty(row, "s"), readParty(row, "t")].map((party): Party => {
        const level = getLevel(westwood.cellOf(party));
        return { ...party, level, z: westwood.groundHeight(level, 0, party) };
    });
    parties[0].fields = { weapon: readWeapon({ ...row, range: "4096" }) };
    return buildScene({ topic: "range", parties, getLevel });
}

function buildDistanceScene(row: VectorRow): Scene | null {
    const target = { ...readParty(row, "t"), foundation: { width: Number(row.t_w), height: Number(row.t_h) } };
    // This table gives a building's origin, where the others give its centre.
    const origin = getOrigin(target);
    const building = { ...target, x: 2 * target.x - origin.x, y: 2 * target.y - origin.y };
    const parties = [readParty(row, "s"), row.building === "1" ? building : { ...target, foundation: null }];
    return buildScene({ topic: "distance", parties });
}

const buildPositionScene = (party: Party, game?: string): Scene | null =>
    buildScene({ topic: "position", game, parties: [party] });
const readPosition = ({ x, y, z }: VectorRow): Position => ({ x: Number(x), y: Number(y), z: Number(z) });

export const westwoodSceneBuilders: Record<string, (row: VectorRow) => Scene | null> = {
    "westwood/cells": ({ lepton }) => buildPositionScene({ ...source, x: Number(lepton) }),
    "westwood/cliffs": buildCliffScene,
    "westwood/direction": ({ dx, dy }) =>
        buildScene({
            topic: "facing",
            parties: [source, { ...source, x: source.x + Number(dx), y: source.y + Number(dy) }],
        }),
    "westwood/distance": buildDistanceScene,
    "westwood/facing-views": ({ facing }) =>
        buildScene({ topic: "facing", parties: [{ ...source, facing: Number(facing) }] }),
    "westwood/ground": (row) =>
        buildPositionScene({ ...readPosition(row), level: Number(row.level), ramp: Number(row.ramp) }),
    "westwood/projection": (row) => buildPositionScene(readPosition(row), row.game),
    "westwood/range": buildRangeScene,
};
