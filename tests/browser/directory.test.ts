// Opening a whole directory through the Worker.
import { cpSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dropPath, getAlert, getHistoryLength, openDirectory, reloadPage } from "./support/page-helpers.ts";
import { test as base, expect, getScene, openPlayground, pressButton } from "./support/playground.ts";

/** `modDirectory` is the fixture mod, with its map in a subdirectory, among files that are not in use. */
const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a destructuring pattern.
    modDirectory: async ({}, use, info) => {
        const directory = info.outputPath("My mod");
        mkdirSync(`${directory}/Maps`, { recursive: true });
        for (const name of ["rules.ini", "weapons.ini", "projectiles.ini", "art.ini"]) {
            cpSync(`tests/fixtures/westwood/${name}`, `${directory}/${name}`);
        }
        cpSync("tests/fixtures/westwood/ridge.map", `${directory}/Maps/ridge.map`);
        writeFileSync(`${directory}/spawn.ini`, "[Settings]\nPassword=hunter2\n");
        writeFileSync(`${directory}/movie.bik`, "");
        truncateSync(`${directory}/movie.bik`, 2 ** 30);
        await use(directory);
    },
});
test.use({ viewport: { width: 1000, height: 640 } });

const getFiles = async (page) => (await getScene(page)).imported?.files ?? [];
const getFileNames = async (page) => (await getFiles(page)).map(({ name }) => name);

test("a chosen directory keeps its paths, and only the files in use are listed and saved", async ({
    page,
    modDirectory,
}) => {
    await openPlayground(page, "#example/blank");
    await openDirectory(page, modDirectory);
    await expect.poll(() => getFileNames(page)).toEqual(expect.arrayContaining(["rules.ini", "Maps/ridge.map"]));
    expect(await getFileNames(page)).not.toContain("spawn.ini");
    await expect(getAlert(page)).toBeEmpty();
    await pressButton(page, "Files");
    await expect(page.getByRole("group", { name: "Files" })).toContainText(/A saved scene contains.*rules\.ini/);

    const expected = await getScene(page);
    await reloadPage(page);
    expect(await getScene(page)).toEqual(expected);
});

test("one click reads a dropped directory again, in the same history entry", async ({ page, modDirectory }) => {
    await openPlayground(page, "#example/blank");
    await dropPath(page, modDirectory);
    await expect.poll(() => getFileNames(page)).toContain("Maps/ridge.map");
    const historyLength = await getHistoryLength(page);

    const getRules = async () => (await getFiles(page)).find(({ name }) => name === "rules.ini").base64;
    const changeAndReadAgain = async () => {
        const changedRules = `${readFileSync(`${modDirectory}/rules.ini`, "latin1")}\n; changed\n`;
        writeFileSync(`${modDirectory}/rules.ini`, changedRules, "latin1");
        await pressButton(page, "Read again");
        await expect.poll(async () => Buffer.from(await getRules(), "base64").toString("latin1")).toBe(changedRules);
    };
    await changeAndReadAgain();
    // Only the stored directory handle survives a reload.
    await reloadPage(page);
    await changeAndReadAgain();
    expect(await getHistoryLength(page)).toBe(historyLength);
});

test("a scan can be cancelled, and a Worker that fails to download says so", async ({
    page,
    context,
    modDirectory,
}) => {
    await openPlayground(page, "#example/blank");
    const expected = await getScene(page);
    await context.route("**/worker-*.js", () => {});
    await openDirectory(page, modDirectory);
    await expect(page.getByRole("status")).toContainText("Reading My mod");
    await pressButton(page, "Cancel");
    await expect(page.getByRole("status")).toBeEmpty();

    await context.route("**/worker-*.js", (route) => route.abort());
    await dropPath(page, modDirectory);
    await expect(getAlert(page)).toContainText("could not be downloaded");
    expect(await getScene(page)).toEqual(expected);
});
