// Playing The Sentinel, and following planned routes.
import { readFile } from "node:fs/promises";
import { downloadFile, getAlert, getWorld, openFiles, phoneOptions, reloadPage } from "./support/page-helpers.ts";
import {
    clickAt,
    expect,
    getButton,
    getLink,
    getReadout,
    getReadouts,
    getScene,
    locatePoint,
    openLinkInNewContext,
    openPlayground,
    pressButton,
    selectOption,
    test,
} from "./support/playground.ts";

const planTimeout = { timeout: 120_000 };
const getGameAnswer = async (page) => (await getReadout(page, "game")).answer;
const getStepCount = async (page) => (await getScene(page)).document.steps?.length ?? 0;

async function openGame(page, landscape: string) {
    await openPlayground(page, `#sentinel/${landscape}`);
    await pressButton(page, "Top-down");
    await pressButton(page, "Game");
}

/** Points at a tile with the mouse, and presses each of `keys`. */
async function actOnTile(page, [x, z]: number[], keys: string) {
    const position = await locatePoint(page, [x + 0.5, z + 0.5]);
    await page.mouse.move(position.x, position.y);
    for (const key of keys) await page.keyboard.press(key);
}

const waitForRoute = (page) =>
    expect.poll(async () => (await getReadout(page, "route"))?.answer, planTimeout).toContain("This route wins");

/** Performs each step as its instruction describes it, with the mouse and the game's keys. */
async function followRoute(page) {
    const keys = { "a tree": "t", "a boulder": "b", "a robot": "r", absorb: "a", transfer: "q", "U-turn": "u" };
    for (let step = await getReadout(page, "step"); step; step = await getReadout(page, "step")) {
        const key = Object.entries(keys).find(([phrase]) => step.answer.includes(phrase))?.[1] ?? "h";
        const tile = step.answer.match(/\((\d+), (\d+)\)/);
        await (tile ? actOnTile(page, [Number(tile[1]), Number(tile[2])], key) : page.keyboard.press(key));
        expect((await getReadout(page, "step"))?.title).not.toBe(step.title);
    }
}

test("0000 is won with the mouse and the game's keys @journey", async ({ page }) => {
    test.slow();
    await openGame(page, "0000");
    await selectOption(page, "Pace", "30: with a mouse");
    await getWorld(page).focus();
    const moves: [number, number, string][] = [
        [9, 7, "brq"],
        [12, 25, "brq"],
        [8, 24, "a"],
        [8, 17, "a"],
        [9, 7, "aa"],
        [13, 8, "bbbrq"],
        [12, 25, "aa"],
        [12, 4, "arqh"],
    ];
    for (const [x, z, keys] of moves) await actOnTile(page, [x, z], keys);
    // 10 + 1 for the tree + 4 for the Sentinel - 6 for the last boulders - 3 for one more robot - 3 for the hyperspace.
    expect(await getGameAnswer(page)).toMatch(
        /^Won at .* with 3 energy\. The next landscape is 0003, .* code \d{8}\.$/,
    );

    await reloadPage(page);
    expect(await getGameAnswer(page)).toMatch(/^Won at/);
    await pressButton(page, "Go on to landscape 0003");
    expect((await getScene(page)).document.landscape).toBe("0003");
});

for (const landscape of ["0013", "1442"]) {
    test(`${landscape} is planned, followed to the win, and reopened from its link`, async ({ page }) => {
        test.setTimeout(600_000);
        await openGame(page, landscape);
        await pressButton(page, "Plan a route");
        await waitForRoute(page);
        const plannedSteps = (await getScene(page)).document.steps;
        await getWorld(page).focus();
        await followRoute(page);
        expect(await getGameAnswer(page)).toMatch(/^Won at/);
        expect((await getScene(page)).document.steps).toEqual(plannedSteps);

        const other = await openLinkInNewContext(page);
        expect(await getReadouts(other)).toEqual(await getReadouts(page));
        await other.context().close();
    });
}

test("a refusal says why, an action is undone, and a hint continues the game", async ({ page }) => {
    test.setTimeout(180_000);
    await openGame(page, "0000");
    await clickAt(page, [8.5, 12.5]);
    await pressButton(page, "Absorb");
    await expect(getAlert(page)).toContainText("There is nothing on (8, 12) to absorb.");
    await pressButton(page, "Tree");
    await pressButton(page, "U-turn");
    await pressButton(page, "Undo");
    expect(await getStepCount(page)).toBe(1);

    await pressButton(page, "Hint");
    await waitForRoute(page);
    expect((await getReadout(page, "step")).title).toMatch(/^Step 2 of/);
    expect((await getScene(page)).document.steps[0].action).toBe("tree");
});

test("in real time the first action starts the clock", async ({ page }) => {
    await openGame(page, "0000");
    await selectOption(page, "Clock", "Real time");
    await pressButton(page, "U-turn");
    await expect.poll(async () => (await getScene(page)).view.game.frame).toBeGreaterThan(10);
    await pressButton(page, "Pause");
    const { frame } = (await getScene(page)).view.game;
    await pressButton(page, "U-turn");
    expect((await getScene(page)).document.steps[1].frame).toBe(frame);
});

/** Opens `landscape` after `change` has edited its scene file. */
async function openChangedScene(page, landscape: string, change: (scene) => void) {
    await openGame(page, landscape);
    const scene = await getScene(page);
    change(scene);
    expect(await page.evaluate((text) => window.leptoscope.load(text).ok, JSON.stringify(scene))).toBe(true);
}

test("a pace that is too slow gets a route at a faster one, and says so", async ({ page }) => {
    test.setTimeout(240_000);
    await openChangedScene(page, "0013", ({ view }) => {
        view.game = { step: 0, frame: 0, pace: 1000, real_time: false };
    });
    await pressButton(page, "Plan a route");
    await waitForRoute(page);
    await expect(
        page.locator("#proxies").getByText(/^No route was found at pace 1000, .* This one needs pace (65|30) /),
    ).toBeAttached();
    expect((await getReadout(page, "route")).answer).toMatch(/at pace (65|30) /);
});

test("a search that finds nothing does not claim that no route exists, and can be extended", async ({ page }) => {
    test.setTimeout(240_000);
    // The tower stands ten levels above a flat plain with no trees, which 10 energy cannot climb.
    await openChangedScene(page, "0000", ({ document }) => {
        document.corners = document.corners.map((_, z) => (z < 2 ? "bb" : "11") + "1".repeat(30));
        document.objects = [
            { slot: 63, kind: "tower", x: 0, z: 0, facing: 0 },
            { slot: 0, kind: "sentinel", x: 0, z: 0, facing: 0, turn: 20, delay: 5 },
            { slot: 62, kind: "robot", x: 20, z: 20, facing: 0 },
        ];
    });
    await pressButton(page, "Plan a route");
    const message = page
        .locator("#proxies")
        .getByText("This search found no route, even at a faster pace. One may still exist.");
    await expect(message).toBeAttached(planTimeout);
    expect(await getStepCount(page)).toBe(0);
    await pressButton(page, "Search longer");
    await expect(getButton(page, "Cancel")).toBeVisible();
    await expect(message).toHaveCount(0);
});

test("a search can be cancelled", async ({ page }) => {
    await openGame(page, "9999");
    await pressButton(page, "Plan a route");
    await pressButton(page, "Cancel");
    await expect(getButton(page, "Cancel")).toHaveCount(0);
    expect(await getStepCount(page)).toBe(0);
});

test("a route table is imported, printed with pictures and exported; a bad one is refused by line", async ({
    page,
}) => {
    const table = await readFile(new URL("../vectors/sentinel/play-route-won.tsv", import.meta.url));
    await openPlayground(page, "#sentinel/0042");
    await openFiles(page, [{ name: "route.tsv", mimeType: "text/plain", buffer: table }]);
    await waitForRoute(page);

    await page.evaluate(() => Object.assign(window, { print: () => {} }));
    await pressButton(page, "Print route");
    const rows = page.locator("#print tbody tr");
    await expect(rows).toHaveCount(await getStepCount(page));
    expect(await rows.first().locator("svg polygon").count()).toBeGreaterThan(50);
    expect(String((await downloadFile(page, "Export route")).buffer).trim()).toBe(String(table).trim());

    await openFiles(page, [{ name: "bad.tsv", mimeType: "text/plain", buffer: Buffer.from("0000\n0\tjump\t0\t0\n") }]);
    await expect(getAlert(page)).toContainText(/line 2.*action/i);
});

test.describe("on a phone", () => {
    test.use(phoneOptions);

    test("an embedded game is played by touch", async ({ page }) => {
        await openPlayground(page, "?embed#example/play-the-game");
        const { x, y } = await locatePoint(page, [10.5, 12.5]);
        await page.touchscreen.tap(x, y);
        await getButton(page, "Boulder").tap();
        expect(await getGameAnswer(page)).toMatch(/^Energy 8\./);
        expect(await getLink(page)).toContain("#v2-");
    });
});
