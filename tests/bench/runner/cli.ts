// Times whole runs of the command, by the wall clock and with Node's start-up.
import { spawnSync } from "node:child_process";
import { computeMedian, largeModDirectory, readLargeMod, reportFigure, runSelectedBenchmarks } from "./support.ts";

function runCli(args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, ["build/dist/command.js", ...args], {
        maxBuffer: 1 << 30,
    });
    if (status !== 0 && status !== 1) throw new Error(String(stderr));
    return stdout;
}

function reportTime(key, args) {
    const times = Array.from({ length: 3 }, () => {
        const start = performance.now();
        runCli(args);
        return performance.now() - start;
    });
    reportFigure(key, computeMedian(times));
}

const { westwood } = await import("../../../build/dist/index.js");
const { map } = westwood.readFiles(readLargeMod());

await runSelectedBenchmarks({
    startup: () => reportTime("startup_ms", ["--help"]),
    check: () => reportTime("check_large_mod_ms", ["check", largeModDirectory]),
    coverage() {
        const owners = [...new Set(map.objects.map(({ owner }) => `--owner=${owner}`))];
        const { type } = map.objects.find(({ kind }) => kind === "vehicle");
        reportTime("coverage_large_mod_ms", ["coverage", largeModDirectory, ...owners, "--target", type, "--csv"]);
    },
    matchups() {
        const kinds = ["--attacker-kind=vehicle", "--defender-kind=vehicle"];
        reportTime("matchups_large_mod_ms", ["matchups", largeModDirectory, ...kinds, "--csv"]);
    },
    diff: () => reportTime("diff_large_mod_ms", ["diff", largeModDirectory, largeModDirectory]),
    verify: () => reportTime("verify_rays_ms", ["verify", "rays", "tests/vectors/sentinel/rays.tsv"]),
});
