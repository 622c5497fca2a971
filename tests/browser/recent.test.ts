// Earlier work: Recent, saves from the first release, and saves that have vanished.
import { readFileSync } from "node:fs";
import {
    getAlert,
    getDeleteButtons,
    getHistoryLength,
    getTankCell,
    getTankPoint,
    listSaves,
    moveSelectionEast,
    openFiles,
    openRecentScene,
    reloadPage,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import {
    clickAt,
    enterValue,
    expect,
    getButton,
    getReadout,
    getScene,
    locatePoint,
    openPlayground,
    pressButton,
    test,
    waitForFrame,
} from "./support/playground.ts";

test.use({ viewport: smallViewport });

const rulesPath = "tests/fixtures/westwood/rules.ini";
const waitForImport = (page) => expect.poll(async () => (await getScene(page)).imported).not.toBeNull();

/** Stores the format 1 autosave as the first release did, in `storage`, under the history state of the current entry. */
async function storeReleasedSave(page, storage) {
    await page.goto("./notices.txt");
    const base64 = readFileSync("tests/fixtures/formats/v1/ridge-and-tunnel.autosave").toString("base64");
    await page.evaluate(
        async ([base64, storage]) => {
            const entry = { tab: "1-2-3", key: "4-5-6", edits: 3 };
            const summary = { ...entry, title: "Released", savedAt: 1.7e12, bytes: 5445 };
            history.replaceState(entry, "", "./#westwood");
            if (storage === "localStorage") {
                return localStorage.setItem("leptoscope-save:4-5-6", JSON.stringify({ summary, snapshot: base64 }));
            }
            const request = indexedDB.open("leptoscope", 1);
            request.onupgradeneeded = () => {
                request.result.createObjectStore("summaries", { keyPath: "key" }).put(summary);
                request.result.createObjectStore("snapshots").put(Uint8Array.fromBase64(base64), entry.key);
            };
            await new Promise((resolve) => request.addEventListener("success", resolve));
            request.result.close();
        },
        [base64, storage],
    );
}

async function expectRidgeScene(page) {
    await expect.poll(async () => (await getReadout(page, "range"))?.answer).toContain("232 leptons");
    expect((await getScene(page)).imported.files.map(({ name }) => name)).toContain("ridge.map");
}

for (const storage of ["IndexedDB", "localStorage"]) {
    test(`a released save in ${storage} opens by reload, and again once it is migrated`, async ({ page }) => {
        await storeReleasedSave(page, storage);
        await reloadPage(page);
        await expectRidgeScene(page);
        await expect.poll(async () => (await listSaves(page))[0]?.fileHashes?.length).toBeGreaterThan(0);
        await reloadPage(page);
        await expectRidgeScene(page);
        await pressButton(page, "The Sentinel");
        expect((await getScene(page)).document.objects).toHaveLength(20);
    });
}

test("a return visit mentions a released save, which opens from Recent", async ({ page, context }) => {
    await storeReleasedSave(await context.newPage(), "IndexedDB");
    await openPlayground(page);
    await expect(page.getByRole("status")).toContainText("earlier work is saved: “Released”");
    await pressButton(page, "Show Recent");
    await pressButton(page, "Released");
    await expectRidgeScene(page);
});

test("Recent names the edited world, and can delete and restore", async ({ page }) => {
    await openPlayground(page, "#westwood");
    await pressButton(page, "Share");
    await enterValue(page, "Caption", "My base");
    await pressButton(page, "The Sentinel");
    await page.evaluate(() => window.leptoscope.load("#sentinel/0042"));
    await pressButton(page, "Files");
    await expect(getButton(page, "My base")).toBeVisible();
    await getDeleteButtons(page).click();
    await expect(getDeleteButtons(page)).toHaveCount(0);
    await pressButton(page, "Restore");
    await pressButton(page, "My base");
    await expect.poll(async () => (await getScene(page)).document.caption).toBe("My base");
});

test("Recent lists a changed query, and an edit cut off in mid-drag", async ({ page, context }) => {
    const closingPage = await context.newPage();
    await openPlayground(closingPage, "#sentinel/0000");
    await clickAt(closingPage, [14.5, 16.5]);
    await waitForFrame(closingPage);
    const queriedScene = await getScene(closingPage);
    await closingPage.evaluate((link) => window.leptoscope.load(link), tankScene);
    const [from, to] = [
        await locatePoint(closingPage, getTankPoint()),
        await locatePoint(closingPage, getTankPoint(16, 16)),
    ];
    await closingPage.mouse.move(from.x, from.y);
    await closingPage.mouse.down();
    await closingPage.mouse.move(to.x, to.y, { steps: 3 });
    await waitForFrame(closingPage);
    await closingPage.goto("./notices.txt");
    await closingPage.close();

    await openPlayground(page, "#example/255");
    await openRecentScene(page, 1);
    await expect.poll(() => getScene(page)).toEqual(queriedScene);
    await openRecentScene(page, 0);
    await expect.poll(() => getTankCell(page)).toEqual([16, 16]);
});

test("a file is stored once, and dropping it again stays in the same entry", async ({ page }) => {
    await page.addInitScript(() => {
        const { put } = IDBObjectStore.prototype;
        window.fileWriteCount = 0;
        IDBObjectStore.prototype.put = function (...values) {
            if (this.name === "files") window.fileWriteCount++;
            return put.apply(this, values);
        };
    });
    await openPlayground(page, tankScene);
    await openFiles(page, rulesPath);
    await expect.poll(async () => (await listSaves(page)).filter(({ edits }) => edits === 1)).toHaveLength(1);
    const historyLength = await getHistoryLength(page);
    await moveSelectionEast(page, 2);
    await expect.poll(async () => (await listSaves(page)).filter(({ edits }) => edits === 3)).toHaveLength(1);
    expect(await page.evaluate(() => window.fileWriteCount)).toBe(1);

    const buffer = Buffer.concat([readFileSync(rulesPath), Buffer.from("\n; changed\n")]);
    await openFiles(page, { name: "rules.ini", mimeType: "text/plain", buffer });
    await expect
        .poll(async () => (await listSaves(page)).filter(({ edits }) => edits > 0).map(({ edits }) => edits))
        .toEqual([4]);
    expect(await getHistoryLength(page)).toBe(historyLength);
});

test("imported data stays out of the URL, and a vanished autosave is reported", async ({ page, context }) => {
    await page.addInitScript(() => {
        navigator.storage.persist = async () => (window.hasRequestedPersistence = true);
    });
    await openPlayground(page, tankScene);
    await openFiles(page, rulesPath);
    await waitForImport(page);
    await expect(page).toHaveURL(/#local$/);
    await page.waitForFunction(() => window.hasRequestedPersistence);

    const devtools = await context.newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", {
        origin: new URL(page.url()).origin,
        storageTypes: "indexeddb",
    });
    await reloadPage(page);
    await expect(getAlert(page)).toContainText("autosave is no longer");

    const recipient = await context.newPage();
    await openPlayground(recipient, "#local");
    await expect(getAlert(recipient)).toContainText("holds no scene");
});
