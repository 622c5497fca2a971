// `leptoscope plan` and `leptoscope replay`.
import { type ReplayResult, type StepDescription, sentinel } from "../package/index.ts";
import { defineCommand, parseInteger } from "./command.ts";
import { formatColumns, formatTable, type TextTable, tableOptions } from "./table-output.ts";
import { readTextFile } from "./text-file.ts";

const paceOption = {
    valueName: "N",
    description: "Percent of the time that a person on a BBC Micro needs between actions; default 100",
};

function buildStepTable(steps: StepDescription[]): TextTable {
    return {
        head: ["Step", "Frame", "Action", "X", "Z", "Pans", "Tilts", "Sights X", "Sights Y", "Energy", "Spare frames"],
        rows: steps.map(({ frame, action, tile, panCount, tiltCount, sights, energy, spareFrames }, index) =>
            [
                index + 1,
                frame,
                action,
                tile?.x,
                tile?.z,
                panCount,
                tiltCount,
                sights?.x,
                sights?.y,
                energy,
                spareFrames,
            ].map((value) => String(value ?? "")),
        ),
    };
}

function describeRobustness(isRobust: boolean): string {
    return isRobust
        ? "Robust: it has no drain, meanie or hyperspace, even if the watchers turn a little early or late."
        : "Not robust: it wins by these rules, but the real game may differ.";
}

export const planCommand = defineCommand({
    summary: "Plan a route that wins a landscape of The Sentinel, and print its route table",
    operands: ["LANDSCAPE"],
    options: {
        pace: paceOption,
        effort: { valueName: "N", description: "Search N times as long; default 1" },
        steps: { description: "Print the steps for a person instead of the route table" },
        ...tableOptions,
    },
    finding: "no route found",
    run([number], options) {
        const pace = parseInteger("pace", options.pace) ?? 100;
        const world = sentinel.landscape(number);
        const route = sentinel.planRoute(world, { pace, effort: parseInteger("effort", options.effort) });
        if (!route) {
            const advice = "One may still exist: try a higher --effort or a lower --pace.";
            const note = `No route found for landscape ${world.number} at pace ${pace}. ${advice}`;
            return { getData: () => null, formatText: () => "", note, hasFinding: true };
        }
        const heading = `Landscape ${world.number} at pace ${pace}. ${describeRobustness(route.isRobust)}`;
        const isStepTable = options.steps || options.csv;
        return {
            getData: () => ({ landscape: world.number, ...route }),
            formatText: () =>
                isStepTable
                    ? formatTable(buildStepTable(sentinel.describeRoute(world, route.steps, { pace })), options)
                    : `# ${heading}\n${sentinel.formatRouteTable({ landscape: world.number, steps: route.steps })}`,
            note: isStepTable ? heading : undefined,
        };
    },
});

function describeVerdict({ verdict, step, frame, reason }: ReplayResult): string {
    if (verdict === "unfinished") return `Unfinished: the steps end on frame ${frame}.`;
    if (verdict === "refused") return `Refused at step ${step}, on frame ${frame}: ${reason}.`;
    return `${verdict === "won" ? "Won" : "Lost"} at step ${step}, on frame ${frame}.`;
}

export const replayCommand = defineCommand({
    summary: "Play a route table by the game's rules",
    operands: ["FILE"],
    options: {
        pace: paceOption,
        "turn-delay": { valueName: "N", description: "Ticks by which each turn of a watcher slips; default 0" },
    },
    finding: "a route that does not win",
    run([path], options) {
        const { landscape, steps } = sentinel.parseRouteTable(readTextFile(path));
        const result = sentinel.replayRoute(sentinel.landscape(landscape), steps, {
            pace: parseInteger("pace", options.pace),
            turnDelay: parseInteger("turn-delay", options["turn-delay"]),
        });
        const hasWon = result.verdict === "won";
        const figures = Object.entries({
            Energy: result.energy,
            Drains: result.drainCount,
            Meanies: result.meanieCount,
            Hyperspaces: result.hyperspaceCount,
            "Next landscape": result.nextLandscape,
            "First step too early for the pace": result.firstEarlyStep,
        }).flatMap(([label, value]) => (value === null ? [] : [[`  ${label}`, String(value)]]));
        return {
            getData: () => ({ landscape, ...result }),
            formatText: () =>
                `${describeVerdict(result)}\n${formatColumns(figures)}${hasWon ? `${describeRobustness(result.isRobust)}\n` : ""}`,
            hasFinding: !hasWon,
        };
    },
});
