// Times the built playground in Chromium, with real input. WebGL is drawn in software by another process, so only
// the page's own processor time is counted: its scripts and wasm, styles and layout.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serveDirectory } from "../../../deploy/site/server.ts";
import { chromiumOptions } from "../../browser/support/chromium.ts";
import { getWorld, installFrameCounter } from "../../browser/support/page-helpers.ts";
import {
    clickAt,
    getScene,
    locatePoint,
    openPlayground,
    pressButton,
    waitForFrame,
    waitUntilReady,
} from "../../browser/support/playground.ts";
import { computeMedian, listLargeModFiles, reportFigure, runSelectedBenchmarks } from "./support.ts";

const site = await serveDirectory("build/site");
const browser = await chromium.launch(chromiumOptions);

/** Runs `use` on a page of a browser that has seen nothing. */
async function runInNewContext(use) {
    const context = await browser.newContext({ baseURL: site.url, viewport: { width: 1280, height: 720 } });
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    await page.addInitScript(installFrameCounter);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const getThreadTimeMs = async (counted = /^(Script|Layout|RecalcStyle)Duration$/) => {
        const { metrics } = await devtools.send("Performance.getMetrics");
        const selected = metrics.filter(({ name }) => counted.test(name));
        return 1000 * selected.reduce((sum, { value }) => sum + value, 0);
    };
    /** Of an action, and the frames that show it. */
    const measureActionMs = async (action, counted) => {
        const before = await getThreadTimeMs(counted);
        await action();
        await waitForFrame(page);
        return (await getThreadTimeMs(counted)) - before;
    };
    return use({ page, getThreadTimeMs, measureActionMs }).finally(() => context.close());
}

async function measureMedian(runs, measure) {
    const results = [];
    for (let run = 0; run < runs; ++run) results.push(await measure(run));
    return computeMedian(results);
}

const countFrames = (page) => page.evaluate(() => window.pictures);

/** In a task of the page's own, since time spent for the debugger is not counted as script. */
async function callApi(page, name, text) {
    const outcome = await page.evaluate(
        ([name, text]) => new Promise((done) => setTimeout(() => done(window.leptoscope[name](text).reason))),
        [name, text],
    );
    if (outcome) throw new Error(outcome);
}

async function importLargeMod({ page, measureActionMs }) {
    await openPlayground(page, "#example/blank");
    await pressButton(page, "Files");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pressButton(page, "Open files")]);
    const chooseFiles = async () => {
        await chooser.setFiles(listLargeModFiles());
        await page.waitForFunction(() => document.title.includes("large"), null, { polling: 200 });
    };
    // What follows an `await` is not counted as script, so this takes all that the page's thread does.
    return measureActionMs(chooseFiles, /^TaskDuration$/);
}

/** The armed object nearest the middle of the map, firing at the next nearest, with `span` cells in view. */
function focusOnCentre(large, span) {
    const getDistance = ({ x, y }) => Math.hypot(x - 200 * 256, y - 200 * 256);
    const armed = large.document.objects.filter(({ weapon }) => weapon);
    const [firer, target] = armed.sort((one, other) => getDistance(one) - getDistance(other));
    const camera = { ...large.view.camera, x: firer.x, y: firer.y, span: span * 256 };
    return {
        firer,
        text: JSON.stringify({ ...large, view: { ...large.view, camera, firer: firer.id, target: target.id } }),
    };
}

/** The largest scene allowed, of terraces and copies of the first object, with `span` cells in view. */
function createLargestScene({ document, view, ...rest }, span) {
    const row = (y) => Array.from({ length: 512 }, (_, x) => (Math.floor(x / 9) + Math.floor(y / 13)) % 8).join("");
    const levels = Array.from({ length: 512 }, (_, y) => row(y));
    const terrain = { ...document.terrain, x: 1, y: 1, width: 512, height: 512, levels };
    const objects = Array.from({ length: 20_000 }, (_, index) => ({
        ...document.objects[0],
        id: index + 1,
        x: 384 + ((index * 7919) % 130_000),
        y: 384 + ((index * 104_729) % 129_000),
    }));
    const camera = { ...view.camera, x: 65_536, y: 65_536, span: span * 256 };
    return JSON.stringify({ ...rest, document: { ...document, terrain, objects }, view: { ...view, camera } });
}

/** Of one move of the pointer and the frame that shows it. The right button pans. */
async function measureDragMs({ page, getThreadTimeMs }, from, radius, button = "left") {
    const serializeDraggedState = async () =>
        JSON.stringify((await getScene(page))[button === "left" ? "document" : "view"]);
    const before = await serializeDraggedState();
    const { x, y } = await locatePoint(page, from);
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    // A move returns once its frame has run. Waiting any longer would add a cheap frame that a real drag never has.
    const cost = await measureMedian(button === "left" ? 41 : 11, async (step) => {
        const start = await getThreadTimeMs();
        await page.mouse.move(x + radius * Math.cos(step / 3), y + radius * Math.sin(step / 3));
        return (await getThreadTimeMs()) - start;
    });
    await page.mouse.up({ button });
    if ((await serializeDraggedState()) === before) throw new Error("The drag changed nothing.");
    return cost;
}

async function reportFeatures({ page, measureActionMs }, size) {
    const reportTime = async (feature, action) =>
        reportFigure(`${feature}_${size}_ms`, await measureMedian(5, (run) => measureActionMs(() => action(run))));
    await reportTime("undo", (run) => page.keyboard.press(run % 2 ? "Control+Shift+z" : "Control+z"));
    await reportTime("write_link", () => callApi(page, "link"));
    await reportTime("save_file", () => callApi(page, "scene"));
    const [link, file] = await page.evaluate(() => [window.leptoscope.link(), window.leptoscope.scene()]);
    await reportTime("open_file", () => callApi(page, "load", file));
    await reportTime("read_link", () => callApi(page, "load", link));
}

/** The slowest of several edits and their undos. Each is timed until its autosave and its URL have been written. */
async function measureWorstEditMs({ page, measureActionMs }, edits) {
    const measureSettledMs = (action) =>
        measureActionMs(async () => {
            await action();
            await page.waitForTimeout(600);
        });
    await getWorld(page).focus();
    const times = [];
    for (const edit of edits) {
        times.push(await measureMedian(5, (run) => measureSettledMs(() => edit(run))));
        times.push(await measureMedian(5, () => measureSettledMs(() => page.keyboard.press("Control+z"))));
    }
    return Math.max(...times);
}

/** Wall time, since the Worker and the browser's file reads do most of it: the directory, and then its large map. */
async function measureOpenDirectoryMs({ page }) {
    await openPlayground(page, "#example/blank");
    await pressButton(page, "Files");
    await page.evaluate(() => {
        const { click } = HTMLInputElement.prototype;
        HTMLInputElement.prototype.click = function () {
            this.addEventListener("input", () => performance.mark("start"));
            click.call(this);
        };
        document.addEventListener("input", () => performance.mark("start"), { capture: true });
    });
    /** The time from the last input until the URL or the title contains `text`. */
    const waitForScene = async (text) => {
        const handle = await page.waitForFunction(
            (text) =>
                (location.hash + document.title).includes(text) &&
                performance.now() - performance.getEntriesByName("start").at(-1).startTime,
            text,
        );
        return handle.jsonValue();
    };
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pressButton(page, "Open a directory")]);
    await chooser.setFiles("build/bench-game");
    const scanMs = await waitForScene("#local");
    // So long a list is a text field with suggestions.
    const label = await page.locator('datalist option[value*="large.map"]').getAttribute("value");
    const mapField = page.getByRole("combobox", { name: "Map", exact: true });
    await mapField.fill(label);
    await mapField.press("Enter");
    return scanMs + (await waitForScene("large"));
}

/** Of the files that a visit asks for. */
async function measureGzipKb({ page }, address) {
    // The API is defined in the task that draws the first frame, and before anything else is asked for.
    await page.addInitScript(() => {
        const set = (value) => {
            window.firstFrameAt = performance.now();
            Object.defineProperty(window, "leptoscope", { value });
        };
        Object.defineProperty(window, "leptoscope", { configurable: true, set });
    });
    await openPlayground(page, address);
    await page.waitForLoadState("networkidle");
    const files = await page.evaluate(() =>
        ["navigation", "resource"]
            .flatMap((type) => performance.getEntriesByType(type))
            .map(({ name, startTime }) => ({ name, early: startTime < window.firstFrameAt })),
    );
    const total = { beforeFirstFrame: 0, inAll: 0 };
    for (const { name, early } of files) {
        const size = gzipSync(await (await fetch(name)).bytes(), { level: 9 }).length / 1000;
        total.inAll += size;
        if (early) total.beforeFirstFrame += size;
    }
    return total;
}

await runSelectedBenchmarks({
    async payload() {
        const firstVisit = await runInNewContext((tab) => measureGzipKb(tab, ""));
        reportFigure("payload_gzip_kb", firstVisit.beforeFirstFrame);
        reportFigure("payload_whole_gzip_kb", firstVisit.inAll);
    },
    async startup() {
        const measureFirstFrame = async ({ page }) => {
            await page.goto("./", { waitUntil: "commit" });
            await waitUntilReady(page);
            return page.evaluate(() => performance.now());
        };
        reportFigure("first_frame_wall_ms", await measureMedian(5, () => runInNewContext(measureFirstFrame)));
    },
    idle: () =>
        runInNewContext(async ({ page }) => {
            await openPlayground(page);
            await page.waitForTimeout(1000);
            const settled = await countFrames(page);
            if (settled === 0) throw new Error("No frame was counted.");
            await page.waitForTimeout(5000);
            reportFigure("idle_frames", (await countFrames(page)) - settled);
        }),
    large: () =>
        runInNewContext(async (tab) => {
            reportFigure("import_ms", await importLargeMod(tab));
            const large = await getScene(tab.page);
            for (const [key, span] of Object.entries({ frame_cpu_far_ms: 100, frame_cpu_ms: 24 })) {
                const { firer, text } = focusOnCentre(large, span);
                await callApi(tab.page, "load", text);
                reportFigure(key, await measureDragMs(tab, [firer.x / 256, firer.y / 256], 90));
            }
            await reportFeatures(tab, "large");
        }),
    async directory() {
        reportFigure("open_directory_ms", await measureMedian(3, () => runInNewContext(measureOpenDirectoryMs)));
    },
    edits: () =>
        runInNewContext(async (tab) => {
            const { page } = tab;
            const keyEdits = ["Shift+ArrowRight", "]"].map((key) => () => page.keyboard.press(key));
            await importLargeMod(tab);
            await callApi(page, "load", focusOnCentre(await getScene(page), 24).text);
            const largeMs = await measureWorstEditMs(tab, keyEdits);
            await openPlayground(page, "?westwood#example/downhill");
            const westwoodMs = await measureWorstEditMs(tab, keyEdits);
            await openPlayground(page, "?sentinel#sentinel/0042");
            await pressButton(page, "Sculpt");
            const sentinelMs = await measureWorstEditMs(tab, [(run) => clickAt(page, [10 + run, 15])]);
            reportFigure("edit_large_ms", largeMs);
            reportFigure("edit_westwood_ms", westwoodMs);
            reportFigure("edit_sentinel_ms", sentinelMs);
            reportFigure("worst_edit_ms", Math.max(largeMs, westwoodMs, sentinelMs));
        }),
    analysis: () =>
        runInNewContext(async (tab) => {
            const { page, measureActionMs } = tab;
            await importLargeMod(tab);
            const { firer, text } = focusOnCentre(await getScene(page), 24);
            await callApi(page, "load", text);
            reportFigure("coverage_open_ms", await measureActionMs(() => pressButton(page, "Coverage")));
            reportFigure("coverage_drag_ms", await measureDragMs(tab, [firer.x / 256, firer.y / 256], 90));

            await pressButton(page, "Range");
            reportFigure("matchups_open_ms", await measureActionMs(() => pressButton(page, "Matchups")));
            const showAllTypes = () => page.getByRole("checkbox", { name: "Buildable only" }).click();
            reportFigure("matchups_all_types_ms", await measureActionMs(showAllTypes));
            await page.getByRole("table", { name: "Matchups" }).getByRole("cell").first().hover();
            reportFigure(
                "matchups_scroll_ms",
                await measureMedian(11, () => measureActionMs(() => page.mouse.wheel(0, 300))),
            );
        }),
    limit: () =>
        runInNewContext(async (tab) => {
            await openPlayground(tab.page, "#example/downhill");
            const small = await getScene(tab.page);
            for (const [key, span] of Object.entries({ pan_limit_ms: 24, pan_limit_far_ms: 150 })) {
                await callApi(tab.page, "load", createLargestScene(small, span));
                reportFigure(key, await measureDragMs(tab, [256, 256], 90, "right"));
            }
        }),
    westwood: () =>
        runInNewContext(async (tab) => {
            await openPlayground(tab.page, "#example/downhill");
            const [{ x, y }] = (await getScene(tab.page)).document.objects;
            reportFigure("frame_cpu_westwood_ms", await measureDragMs(tab, [x / 256, y / 256], 90));
            await reportFeatures(tab, "westwood");
        }),
    sentinel: () =>
        runInNewContext(async (tab) => {
            await openPlayground(tab.page, "#sentinel/0042");
            await pressButton(tab.page, "Sculpt");
            reportFigure(
                "sculpt_sentinel_ms",
                await measureMedian(11, (run) => tab.measureActionMs(() => clickAt(tab.page, [10 + run, 15]))),
            );
            await reportFeatures(tab, "sentinel");
        }),
}).finally(() => browser.close().finally(site.close));
