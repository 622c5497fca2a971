// `leptoscope matchups`, `leptoscope coverage` and `leptoscope diff`.
import { bindNamespace } from "../package/bindings.ts";
import { type Coverage, type MatchupOptions, type ModHandle, type TypeKind, westwood } from "../package/index.ts";
import { defineCommand, parseInteger } from "./command.ts";
import { describeReading, loadDiskMod, readingOptions } from "./mod-files.ts";
import { type CsvOptions, decodeOutput, formatTable, getCsvOptions, tableOptions } from "./table-output.ts";

interface DiffDescription {
    summary: string;
    hasOutcomeChange: boolean;
    tables: Record<string, { title: string; rowCount: number; bytes: Uint8Array }>;
}

const core = bindNamespace<{
    formatMatchups(mod: ModHandle, options: MatchupOptions, csv?: CsvOptions): Uint8Array;
    describeDiff(before: ModHandle, after: ModHandle, csv?: CsvOptions): DiffDescription;
}>("cli.");

export const matchupsCommand = defineCommand({
    summary: "Print each type's weapon and reach against each other type",
    operands: ["PATH..."],
    options: {
        attacker: { valueName: "WORDS", description: "Only attackers with these words in their names or weapons" },
        defender: { valueName: "WORDS", description: "The same for defenders" },
        "attacker-side": { valueName: "COUNTRY", description: "Only attackers with this Owner" },
        "defender-side": { valueName: "COUNTRY", description: "The same for defenders" },
        "attacker-kind": { valueName: "KIND", description: "infantry, vehicle, aircraft or building" },
        "defender-kind": { valueName: "KIND", description: "The same for defenders" },
        buildable: { description: "Only types that can be built" },
        armed: { description: "Leave out unarmed defenders" },
        "elite-attacker": { description: "The attacker is elite" },
        "elite-defender": { description: "The defender is elite" },
        height: {
            valueName: "LEVELS",
            description: "How much higher the attacker stands; write --height=-2 for lower",
        },
        ...readingOptions,
        ...tableOptions,
    },
    run(paths, options) {
        const { handle } = loadDiskMod(paths, options);
        const [attackers, defenders] = (["attacker", "defender"] as const).map((party) => ({
            search: options[party],
            side: options[`${party}-side`],
            kind: options[`${party}-kind`] as TypeKind | undefined,
        }));
        const query: MatchupOptions = {
            attackers,
            defenders,
            buildableOnly: options.buildable,
            unarmedDefenders: !options.armed,
            attackerElite: options["elite-attacker"],
            defenderElite: options["elite-defender"],
            heightDifference: parseInteger("height", options.height),
        };
        return {
            getData: () => westwood.computeMatchups(handle, query),
            formatText: () => core.formatMatchups(handle, query, getCsvOptions(options)),
            note: describeReading(handle),
        };
    },
});

interface CoveredCell {
    x: number;
    y: number;
    definite: number;
    possible: number;
}

function listCoveredCells({ origin, width, definiteCounts, possibleCounts }: Coverage): CoveredCell[] {
    const cells: CoveredCell[] = [];
    for (const [index, possible] of possibleCounts.entries()) {
        if (possible === 0) continue;
        const [x, y] = [origin.x + (index % width), origin.y + Math.floor(index / width)];
        cells.push({ x, y, definite: definiteCounts[index], possible });
    }
    return cells;
}

function drawCoverage(cells: CoveredCell[]): string {
    if (cells.length === 0) return "No cell is covered.\n";
    const left = cells.reduce((minimum, { x }) => Math.min(minimum, x), Infinity);
    const top = cells[0].y;
    const lines = Array.from({ length: cells[cells.length - 1].y - top + 1 }, () => "");
    for (const { x, y, definite } of cells) {
        lines[y - top] = lines[y - top].padEnd(x - left, ".") + (definite > 9 ? "#" : definite || "?");
    }
    const definiteCount = cells.filter(({ definite }) => definite > 0).length;
    return (
        `${definiteCount} cells are covered, and ${cells.length - definiteCount} more may be.\n` +
        `Each digit counts the objects that can fire there. # is ten or more, and ? depends on an unknown. ` +
        `The first column is x = ${left}.\n\n` +
        lines.map((line, index) => `${String(top + index).padStart(3)} ${line}\n`).join("")
    );
}

export const coverageCommand = defineCommand({
    summary: "Show how many of a house's objects can fire on a target in each cell of the map",
    operands: ["PATH..."],
    options: {
        owner: { valueName: "NAME", multiple: true, description: "A house of the map; required, and repeatable" },
        target: { valueName: "TYPE", description: "The type that is fired on; required" },
        altitude: { valueName: "LEPTONS", description: "The target's; by default its cruising altitude" },
        "on-deck": { description: "The target is on a bridge where there is one, not beneath it" },
        ...readingOptions,
        ...tableOptions,
    },
    run(paths, options) {
        const { owner: owners, target: type } = options;
        if (!type) throw new Error("--target is required.");
        const { handle } = loadDiskMod(paths, options);
        if (handle.mapName === null) {
            const maps = handle.choices.filter(({ role }) => role === "map").map(({ name }) => name);
            const suggestions =
                maps.length > 0 ? `: ${maps.slice(0, 10).join(", ")}${maps.length > 10 ? " …" : ""}` : "";
            throw new Error(`No map was read. Add one, or choose one with --map${suggestions}.`);
        }
        if (!owners) throw new Error(`--owner is required. The map has: ${handle.owners.join(", ")}.`);
        const target = { type, altitude: parseInteger("altitude", options.altitude), onDeck: options["on-deck"] };
        const coverage = westwood.computeCoverage(handle, { owners, target });
        const formatText = (): string => {
            const cells = listCoveredCells(coverage);
            if (!getCsvOptions(options)) return drawCoverage(cells);
            const rows = cells.map((cell) => Object.values(cell).map(String));
            return formatTable({ head: ["X", "Y", "Definite", "Possible"], rows }, options);
        };
        const { definiteCounts, possibleCounts } = coverage;
        return {
            getData: () => ({ ...coverage, definiteCounts: [...definiteCounts], possibleCounts: [...possibleCounts] }),
            formatText,
            note: describeReading(handle),
        };
    },
});

export const diffCommand = defineCommand({
    summary: "Show what changed in outcomes between two versions of a mod",
    operands: ["OLD", "NEW"],
    options: {
        table: {
            valueName: "NAME",
            description: "Only values, matchups, diagnostics or coverage; --csv has matchups by default",
        },
        ...readingOptions,
        ...tableOptions,
    },
    finding: "a change of outcome",
    run(paths, options) {
        const [before, after] = paths.map((path) => loadDiskMod([path], options).handle);
        const { summary, hasOutcomeChange, tables } = core.describeDiff(before, after, getCsvOptions(options));
        const tableName = options.table ?? (options.csv ? "matchups" : undefined);
        if (tableName !== undefined && !Object.hasOwn(tables, tableName)) {
            throw new Error(`--table must be one of ${Object.keys(tables).join(", ")}; received "${tableName}".`);
        }
        const formatSections = (): string =>
            Object.values(tables)
                .map(({ title, rowCount, bytes }) => (rowCount > 0 ? `\n${title}\n${decodeOutput(bytes)}` : ""))
                .join("");
        return {
            getData: () => westwood.diffMods(before, after),
            formatText: () => (tableName ? tables[tableName].bytes : `${summary}\n${formatSections()}`),
            note: `Old: ${describeReading(before)} New: ${describeReading(after)}`,
            hasFinding: hasOutcomeChange,
        };
    },
});
