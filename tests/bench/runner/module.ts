// Times the npm module as a caller meets it, with the checking and copying of arguments and results.
import { computeMedian, readLargeMod, reportFigure, runSelectedBenchmarks } from "./support.ts";

function getProcessorTimeMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
}

const beforeImport = getProcessorTimeMs();
const { scenes, sentinel, westwood } = await import("../../../build/dist/index.js");
reportFigure("startup_ms", getProcessorTimeMs() - beforeImport);

function measureMedianMs(runs, work) {
    return computeMedian(
        Array.from({ length: runs }, (_, run) => {
            const start = getProcessorTimeMs();
            work(run);
            return getProcessorTimeMs() - start;
        }),
    );
}

const reportTime = (key, runs, work) => reportFigure(key, measureMedianMs(runs, work));

/** A call too short to time alone is timed by the thousand. */
function reportTimePerCall(key, call) {
    reportTime(key, 21, () => {
        for (let index = 0; index < 1000; ++index) call(index);
    });
}

let seed = 2027;
function nextIntBelow(limit) {
    seed = (seed * 48271) % (2 ** 31 - 1);
    return seed % limit;
}

const files = readLargeMod();
const generateRandomLandscape = () => sentinel.landscape(String(nextIntBelow(10000)));

await runSelectedBenchmarks({
    primitives() {
        const from = { x: 0, y: 0, z: 0 };
        const gun = { game: "yr", weapon: { range: 1280, projectile: { arcing: true } } };
        reportTimePerCall("distance_us", (x) => westwood.objectDistance("ra2", from, { x, y: 300, z: 104 }));
        reportTimePerCall("check_range_us", (x) => westwood.checkRange(gun, { x: 0, y: 0 }, { x, y: 900 }));
        const offsets = Int32Array.from({ length: 3e6 }, () => nextIntBelow(20000) - 10000);
        reportTime("million_lengths_ms", 5, () => westwood.lengths("full", offsets));
    },
    sentinel() {
        reportTimePerCall("landscape_us", generateRandomLandscape);
        const worlds = Array.from({ length: 101 }, generateRandomLandscape);
        const findPlayer = (run) => worlds[run].objects.find(({ kind }) => kind === "robot");
        reportTime("gaze_heights_ms", 101, (run) => sentinel.gazeHeights(worlds[run], findPlayer(run)));
        reportTime("vantage_ms", 101, (run) => sentinel.vantage(worlds[run], findPlayer(run)));
        reportTime("exposure_ms", 101, (run) => sentinel.exposureMap(worlds[run], 0, 0));
    },
    westwood() {
        reportTime("read_files_ms", 5, () => westwood.readFiles(files));
        const { terrain } = westwood.readFiles(files).map;
        const gun = { game: "yr", weapon: { range: 20 * 256, projectile: { subjectToCliffs: true } } };
        const pickInnerCoordinate = () => 160 * 256 + nextIntBelow(80 * 256);
        reportTime("reach_ms", 41, () =>
            westwood.reachMap(gun, { x: pickInnerCoordinate(), y: pickInnerCoordinate() }, {}, terrain),
        );
    },
    combat() {
        reportTime("load_mod_ms", 5, () => westwood.loadMod(files));
        const mod = westwood.loadMod(files);
        const { objects } = westwood.readFiles(files).map;
        // Each object fires at a random type a few cells away.
        const pairs = Array.from({ length: 1000 }, () => {
            const objectIndex = nextIntBelow(objects.length);
            const [{ cell }, { type }] = [objects[objectIndex], objects[nextIntBelow(objects.length)]];
            const moveInward = (coordinate) =>
                coordinate * 256 + 128 + Math.sign(200 - coordinate) * nextIntBelow(1024);
            return [{ objectIndex }, { type, x: moveInward(cell.x), y: moveInward(cell.y) }];
        });
        reportTimePerCall("evaluate_shot_us", (index) => westwood.evaluateShot(mod, ...pairs[index]));
        const target = { type: objects.find(({ kind }) => kind === "vehicle").type };
        reportTime("coverage_large_mod_ms", 5, () => westwood.computeCoverage(mod, { owners: mod.owners, target }));
        const vehicles = { attackers: { kind: "vehicle" }, defenders: { kind: "vehicle" } };
        reportFigure("matchups_large_mod_rows", westwood.computeMatchups(mod, vehicles).length);
        reportTime("matchups_large_mod_ms", 3, () => westwood.computeMatchups(mod, vehicles));
    },
    planner() {
        const worlds = Array.from({ length: 15 }, generateRandomLandscape);
        reportTime("plan_median_ms", worlds.length, (run) => sentinel.planRoute(worlds[run], { pace: 30 }));
    },
    // The module remembers the last scene that it read. Spaces after a text make it a new one.
    scenes() {
        reportTime("import_ms", 5, () => scenes.fromFiles(files));
        const small = scenes.open("#westwood");
        for (const [size, scene] of Object.entries({ westwood: small, large: scenes.fromFiles(files) })) {
            const [{ fragment }, file] = [scenes.link(scene), JSON.stringify(scene)];
            reportTime(`read_link_${size}_ms`, 7, (run) => scenes.open(fragment + " ".repeat(run)));
            reportTime(`first_readouts_${size}_ms`, 7, (run) => scenes.readouts(file + " ".repeat(run + 1)));
            reportTime(`edited_readouts_${size}_ms`, 7, (run) => {
                scene.view.firer = 1 + (run % 2);
                scenes.readouts(scene);
            });
            reportTime(`write_link_${size}_ms`, 7, () => scenes.link(scene));
        }
    },
});
