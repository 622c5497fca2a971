import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export const largeModDirectory = "build/bench-inputs";

/** Rules, art and a 200 × 200 map with about 2,000 objects. */
export const listLargeModFiles = () => readdirSync(largeModDirectory).map((name) => join(largeModDirectory, name));

export const readLargeMod = () =>
    listLargeModFiles().map((path) => ({ name: basename(path), content: readFileSync(path) }));

export const computeMedian = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The same line as the C++ harness prints. */
export const reportFigure = (key, value) => console.log(key, Number(value.toPrecision(6)));

/** Runs those whose name contains the command's argument. */
export async function runSelectedBenchmarks(benchmarks) {
    for (const [name, run] of Object.entries(benchmarks)) {
        if (name.includes(process.argv[2] ?? "")) await run();
    }
}
