// Finding things on a map, coverage, safe positions, matchups and the changes between two readings.
import { downloadFile, getWorld } from "./support/page-helpers.ts";
import {
    clickAt,
    dragBetween,
    expect,
    getButton,
    getReadout,
    getScene,
    openLinkInNewContext,
    openPlayground,
    pressButton,
    selectOption,
    test,
} from "./support/playground.ts";
import {
    createTextFile,
    dropFiles,
    editFixture,
    getAnswer,
    getObjects,
    getTableRows,
    getTileCenter,
    getVerdict,
    modFiles,
    openWithFiles,
    placeObject,
    placeType,
    readField,
    readFixture,
    searchOption,
    submitSearch,
    toggleCheckbox,
} from "./support/westwood.ts";

async function getCameraCell(page) {
    const { x, y } = (await getScene(page)).view.camera;
    return [Math.floor(x / 256), Math.floor(y / 256)];
}

test("the search box goes to a cell, a waypoint and an object", async ({ page }) => {
    const map = createTextFile("ridge.map", `${readFixture("ridge.map").buffer}\n[Waypoints]\n12=30021\n`);
    await openWithFiles(page, [map, ...modFiles.slice(1)]);
    await submitSearch(page, "18,25");
    expect(await getCameraCell(page)).toEqual([18, 25]);
    await submitSearch(page, "waypoint 12");
    expect(await getCameraCell(page)).toEqual([21, 30]);
    await submitSearch(page, "red mortar");
    expect(await getCameraCell(page)).toEqual([27, 24]);
    expect(await getAnswer(page, "position")).toBe("In cell (27, 24)");
});

test("the list of owners and the minimap move the camera", async ({ page }) => {
    await openWithFiles(page, modFiles);
    await pressButton(page, "Red");
    await pressButton(page, "Scout");
    expect(await getCameraCell(page)).toEqual([22, 15]);

    // The minimap's top right corner is the map's, which is cell (20, 1).
    const box = await getWorld(page).boundingBox();
    await page.mouse.click(box.x + box.width - 12, box.y + 12);
    await expect.poll(async () => (await getCameraCell(page))[1]).toBeLessThan(4);
    expect(Math.abs((await getCameraCell(page))[0] - 20)).toBeLessThan(3);
    expect(await getAnswer(page, "position")).toBe("In cell (22, 15)");
});

test("coverage counts defenders, follows a drag, opens a pair, and travels in a link", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Vehicle", 2, 4);
    await placeObject(page, "Vehicle", 8, 4);
    await pressButton(page, "Coverage");
    await clickAt(page, getTileCenter(5, 6));
    // The cannon has Range=5.75, and both vehicles are 3.6 cells away.
    expect(await readField(page, "coverage", "Cell (5, 6)")).toBe("2 can fire");
    await dragBetween(page, [8.5, 4.5, 0.2], [10.5, 2.5, 0.2]);
    expect(await readField(page, "coverage", "Cell (5, 6)")).toBe("1 can fire");

    const other = await openLinkInNewContext(page);
    expect(await getReadout(other, "coverage")).toEqual(await getReadout(page, "coverage"));
    await other.context().close();

    await pressButton(page, "Files");
    expect(String((await downloadFile(page, "Map as CSV")).buffer)).toContain("\n5,6,1,1\r");
    await pressButton(page, "Close");
    await pressButton(page, "Vehicle 1 at (2, 4)");
    expect(await getVerdict(page)).toContain("In range");
    expect((await getObjects(page))[2]).toMatchObject({ x: 5.5 * 256, y: 6.5 * 256 });
});

test("coverage depends on the target type, and a change of Range shows as cells lost", async ({ page }) => {
    // With the Kite's unreadable Range, every cell might be covered.
    const weapons = editFixture("weapons.ini", "Range=e", "Range=1");
    await openWithFiles(page, modFiles.with(3, weapons));
    await pressButton(page, "Coverage");
    await searchOption(page, "Target type", "truck");
    await clickAt(page, getTileCenter(23, 11));
    await expect(getButton(page, "Gun tower at (27, 13)")).toBeAttached();
    await searchOption(page, "Target type", "kite");
    await expect(getButton(page, "Gun tower at (27, 13)")).toHaveCount(0);

    await searchOption(page, "Target type", "truck");
    await dropFiles(page, [createTextFile(weapons.name, String(weapons.buffer).replace("Range=9", "Range=4"))]);
    await toggleCheckbox(page, "Show what changed");
    expect(await getAnswer(page, "coverage")).toMatch(/^0 cells gained and [1-9]\d* lost/);
});

test("a longer gun has safe cells against a tower, from which the tower cannot answer", async ({ page }) => {
    await openWithFiles(page, modFiles.slice(1));
    await placeType(page, "mortar", getTileCenter(20, 23));
    await placeType(page, "gun tower", getTileCenter(17, 23));
    await pressButton(page, "Safe cells");
    await pressButton(page, "Move it there");
    await pressButton(page, "Range");
    expect(await getVerdict(page)).toContain("In range");
    await pressButton(page, "Swap");
    expect(await getVerdict(page)).toContain("Too far");
});

test("matchups are filtered, sorted and exported, and a row opens its pair", async ({ page }) => {
    await openWithFiles(page, modFiles);
    const mapObjects = await getObjects(page);
    await pressButton(page, "Matchups");
    await toggleCheckbox(page, "Buildable only");
    await page.getByLabel("Find attackers").fill("lancer");
    await selectOption(page, "Defender's kind", "Vehicle");
    await pressButton(page, "By");
    const getOutcomes = async () => (await getTableRows(page, "Matchups")).map((cells) => cells.slice(1, 3));
    // The map sets Lance to Range=5, against 9 for Shell and 4 for Carbine.
    await expect.poll(getOutcomes).toEqual([
        ["Mortar carriage (MORTAR)", "Defender outranges"],
        ["Lancer tank (LANCER)", "Equal reach"],
        ["Troop carrier (CARRIER)", "Attacker outranges"],
    ]);
    expect(String((await downloadFile(page, "Save as CSV")).buffer)).toContain(
        "Equal reach,0.000,Lance,5.004,Lance,5.004",
    );

    await page.getByRole("cell", { name: "Troop carrier (CARRIER)" }).click();
    await expect.poll(() => getVerdict(page)).toBe("In range, with nothing to spare");
    expect((await getObjects(page)).map(({ type }) => type)).toEqual(["LANCER", "CARRIER"]);
    await page.goBack();
    await expect.poll(() => getObjects(page)).toEqual(mapObjects);
});

test("a re-import lists the changed value and the matchups that flipped", async ({ page }) => {
    await openWithFiles(page, modFiles);
    await expect(getButton(page, "What changed")).toHaveCount(0);
    await dropFiles(page, [editFixture("weapons.ini", "Range=9", "Range=4.5")]);
    await pressButton(page, "What changed");
    await expect
        .poll(async () => (await getTableRows(page, "Matchup changes")).map((cells) => cells.slice(0, 5).join("|")))
        .toContain("MORTAR|LANCER|Yes|Attacker outranges|Defender outranges");
    await pressButton(page, "Values (1)");
    await expect
        .poll(() => getTableRows(page, "Value changes"))
        .toEqual([["Shell", "Range", "9", "4.5", "weapons.ini line 26"]]);
});

test("the diagnostics table can be filtered", async ({ page }) => {
    await openWithFiles(page, modFiles);
    await pressButton(page, "Diagnostics");
    await page.getByLabel("Find a file, code or message").fill("art.ini");
    const rows = page.getByRole("table", { name: "Problems" }).locator("tbody tr");
    await expect(rows).toHaveCount(1);
    await expect(rows).toContainText("Foundation=5x4");
});
