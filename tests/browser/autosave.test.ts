// No work is lost: to a reload, a crash, another tab, or storage that fails.

import {
    getAlert,
    getTankCell,
    getWorld,
    listSaves,
    moveSelectionEast,
    openFiles,
    openRecentScene,
    reloadPage,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import { expect, getLink, getScene, openPlayground, pressButton, test, waitUntilReady } from "./support/playground.ts";

test.use({ viewport: smallViewport });

test("a reload straight after an edit keeps both worlds", { tag: "@journey" }, async ({ page }) => {
    await openPlayground(page, "#sentinel/0042");
    const landscape = await getScene(page);
    await pressButton(page, "Westwood");
    await moveSelectionEast(page, 3);
    const expected = await getScene(page);
    await reloadPage(page);
    expect(await getScene(page)).toEqual(expected);
    await pressButton(page, "The Sentinel");
    expect(await getScene(page)).toEqual(landscape);
});

test("a reload keeps imported files, which the address cannot hold", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await openFiles(
        page,
        ["rules.ini", "art.ini", "ridge.map"].map((name) => `tests/fixtures/westwood/${name}`),
    );
    await expect.poll(() => page.evaluate(() => window.leptoscope.scene())).toContain("ridge.map");
    const expected = await getScene(page);
    await reloadPage(page);
    expect(await getScene(page)).toEqual(expected);
});

test("a slow reload keeps an edit that reaches the address after it has begun", async ({ page }) => {
    await openPlayground(page, tankScene);
    await getWorld(page).focus();
    await page.route("./", (route) => setTimeout(() => route.continue(), 600));
    await page.evaluate(() => {
        const keyEvent = new KeyboardEvent("keydown", { key: "ArrowRight", shiftKey: true, bubbles: true });
        addEventListener("beforeunload", () => document.activeElement.dispatchEvent(keyEvent));
    });
    await reloadPage(page);
    expect(await getTankCell(page)).toEqual([15, 16]);
});

/** From now on no write reaches IndexedDB, like those that a browser drops as the page goes. */
const stallWrites = (page) =>
    page.evaluate(() => {
        IDBDatabase.prototype.transaction = () => {
            const stalledRequest = () => new Promise(() => {});
            const objectStore = () => ({ put: stalledRequest, getAll: stalledRequest, getAllKeys: stalledRequest });
            return { objectStore, commit() {} };
        };
    });

const simulateFullStorage = (page, ...stores) =>
    page.evaluate((names) => {
        const throwQuotaError = () => {
            throw new DOMException("Full", "QuotaExceededError");
        };
        for (const name of names)
            Object.assign(window[name].prototype, { put: throwQuotaError, setItem: throwQuotaError });
    }, stores);

async function editWithFiles(page) {
    await openPlayground(page, tankScene);
    await stallWrites(page);
    await openFiles(page, ["tests/fixtures/westwood/rules.ini"]);
    await expect.poll(() => page.evaluate(() => window.leptoscope.scene())).toContain("rules.ini");
    await moveSelectionEast(page, 3);
    expect(await getTankCell(page)).toEqual([17, 16]);
    return getScene(page);
}

test("a reload keeps the edits whose writes were pending", async ({ page }) => {
    const expected = await editWithFiles(page);
    await reloadPage(page);
    expect(await getScene(page)).toEqual(expected);
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test("Recent has the edits whose writes were pending when the tab closed", async ({ page, context }) => {
    const closingPage = await context.newPage();
    const expected = await editWithFiles(closingPage);
    await closingPage.goto("./notices.txt");
    await closingPage.close();

    await openPlayground(page, "#sentinel/0042");
    await openRecentScene(page);
    await expect.poll(() => getScene(page)).toEqual(expected);
});

test("closing asks for confirmation when edits cannot be stored", async ({ page }) => {
    await editWithFiles(page);
    await simulateFullStorage(page, "Storage");
    const dialog = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await dialog).type()).toBe("beforeunload");
    await (await dialog).dismiss();
    expect(await getTankCell(page)).toEqual([17, 16]);
});

test("a crashed tab's scene is under Recent", async ({ page, context }) => {
    const crashingPage = await context.newPage();
    await openPlayground(crashingPage, tankScene);
    await moveSelectionEast(crashingPage, 2);
    await expect.poll(async () => (await listSaves(crashingPage))[0]?.edits).toBe(2);
    const expected = await getScene(crashingPage);
    const crashed = crashingPage.waitForEvent("crash");
    (await context.newCDPSession(crashingPage)).send("Page.crash").catch(() => {});
    await crashed;

    await openPlayground(page, "#sentinel/0042");
    await openRecentScene(page);
    await expect.poll(() => getScene(page)).toEqual(expected);
});

test("a duplicated tab and someone's link leave one's own scene alone", async ({ page, context }) => {
    await openPlayground(page, tankScene);
    await moveSelectionEast(page);
    await expect(page).toHaveURL(await getLink(page));

    // A duplicate starts with the same address and history state.
    const duplicate = await context.newPage();
    await duplicate.addInitScript(
        (state) => history.state ?? history.replaceState(state, ""),
        await page.evaluate(() => history.state),
    );
    await openPlayground(duplicate, page.url());
    await moveSelectionEast(duplicate, 2);
    await reloadPage(duplicate);
    expect(await getTankCell(duplicate)).toEqual([17, 16]);

    await page.bringToFront();
    await page.goto("./?from=forum#example/255");
    await waitUntilReady(page);
    await moveSelectionEast(page);
    await page.goBack();
    await waitUntilReady(page);
    expect(await getTankCell(page)).toEqual([15, 16]);
});

test("saves of viewed scenes are pruned, and edited ones never are", async ({ page, context }) => {
    const other = await context.newPage();
    await openPlayground(other, tankScene);
    await moveSelectionEast(other);
    await expect.poll(async () => (await listSaves(other))[0]?.edits).toBe(1);
    const { key } = await other.evaluate(() => history.state);
    await other.close();
    await openPlayground(page, tankScene);
    const openScenes = (count, edit) =>
        page.evaluate(
            ([count, edit]) => {
                for (let index = 0; index < count; index++) {
                    window.leptoscope.load(index % 2 ? "#example/no-target" : "#example/255");
                    if (edit) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "]", bubbles: true }));
                }
            },
            [count, edit],
        );

    await openScenes(35, false);
    // The work, ten others, and the one on show.
    await expect.poll(async () => (await listSaves(page)).length).toBe(12);
    expect((await listSaves(page)).map((save) => save.key)).toContain(key);
    await openScenes(36, true);
    await expect.poll(async () => (await listSaves(page)).filter((save) => save.edits > 0).length).toBe(37);
    expect((await listSaves(page)).map((save) => save.key)).toContain(key);
});

test("with storage denied, the address and Back still keep the scene", async ({ page }) => {
    await page.addInitScript(() => {
        const denied = () => new DOMException("Denied", "SecurityError");
        navigator.locks.request = navigator.locks.query = () => Promise.reject(denied());
        indexedDB.open = () => {
            throw denied();
        };
    });
    await openPlayground(page, tankScene);
    await moveSelectionEast(page);
    await expect(page.getByRole("status")).toContainText("no autosave");
    await page.evaluate(() => window.leptoscope.load("#sentinel/0042"));
    await page.goBack();
    await expect(page).not.toHaveTitle(/0042/);
    await reloadPage(page);
    expect(await getTankCell(page)).toEqual([15, 16]);
    await expect(getAlert(page)).toBeEmpty();
});

test("when the store is full, edits and files still outlast a reload", async ({ page }) => {
    await openPlayground(page, tankScene);
    await simulateFullStorage(page, "IDBObjectStore");
    await openFiles(page, ["tests/fixtures/westwood/rules.ini"]);
    await expect(page.getByRole("status")).toContainText("no autosave");
    const expected = await getScene(page);
    await reloadPage(page);
    expect(await getScene(page)).toEqual(expected);
});

test("when all storage is full, its older scene neither beats the address nor is lost", async ({ page }) => {
    await openPlayground(page, tankScene);
    await moveSelectionEast(page);
    await expect.poll(async () => (await listSaves(page))[0]?.edits).toBe(1);
    await simulateFullStorage(page, "IDBObjectStore", "Storage");
    await moveSelectionEast(page);
    await expect(page).toHaveURL(await getLink(page));
    page.on("dialog", (dialog) => dialog.accept());
    await reloadPage(page);
    expect(await getTankCell(page)).toEqual([16, 16]);
    await expect.poll(async () => (await listSaves(page)).map(({ edits }) => edits).sort()).toEqual([1, 2]);
});
