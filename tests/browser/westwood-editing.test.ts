// Overrides of imported values, placing, bridges, facings and the camera in Westwood's world.
import { getWorld } from "./support/page-helpers.ts";
import {
    clickAt,
    dragBetween,
    enterValue,
    expect,
    getButton,
    getScene,
    locatePoint,
    openPlayground,
    pressButton,
    selectOption,
    test,
} from "./support/playground.ts";
import {
    dropFiles,
    editFixture,
    expectedRidgeVerdict,
    getAnswer,
    getObjects,
    getTileCenter,
    getVerdict,
    modFiles,
    openWithFiles,
    openWithLancerOnRidge,
    placeObject,
    placeType,
    readField,
    searchOption,
    toggleCheckbox,
} from "./support/westwood.ts";

const getTextbox = (page, name) => page.getByRole("textbox", { name, exact: true });
const findObject = async (page, type) => (await getObjects(page)).find((object) => object.type === type);

test("a typed Range survives a re-import and a change of game, until it is reset", async ({ page }) => {
    await openWithLancerOnRidge(page);
    await expect(getButton(page, "Reset Range")).toHaveCount(0);
    await enterValue(page, "Range", 7);
    // Two cells more than Range=5.
    const expectedVerdict = "In range, with 744 leptons to spare";
    expect(await getVerdict(page)).toBe(expectedVerdict);

    await dropFiles(page, [editFixture("ridge.map", "Range=5", "Range=5\nMinimumRange=1")]);
    await expect(getTextbox(page, "MinimumRange")).toHaveValue("1");
    expect(await getVerdict(page)).toBe(expectedVerdict);
    await pressButton(page, "TS");
    await pressButton(page, "YR");
    expect(await getVerdict(page)).toBe(expectedVerdict);

    await expect(getButton(page, "Reset MinimumRange")).toHaveCount(0);
    await pressButton(page, "Reset Range");
    expect(await getVerdict(page)).toBe(expectedRidgeVerdict);
    await expect(getButton(page, "Your overrides")).toHaveCount(0);
});

test("a typed Gravity and painted ground are listed as overrides, and can be restored", async ({ page }) => {
    await openWithFiles(page, modFiles);
    const importedTerrain = (await getScene(page)).document.terrain;
    await pressButton(page, "Rules");
    await enterValue(page, "Gravity", 9);
    await pressButton(page, "Ramps");
    await clickAt(page, getTileCenter(21, 23));
    const paintedTerrain = (await getScene(page)).document.terrain;
    expect(paintedTerrain).not.toEqual(importedTerrain);

    await dropFiles(page, [editFixture("rules.ini", "ElevationBonusCap=2", "ElevationBonusCap=3")]);
    await expect(getTextbox(page, "ElevationBonusCap")).toHaveValue("3");
    await toggleCheckbox(page, "Mark every slope uncertain");
    await toggleCheckbox(page, "Mark every slope uncertain");
    expect((await getScene(page)).document).toMatchObject({ rules: { gravity: 9 }, terrain: paintedTerrain });

    await page.getByRole("button", { name: /^Restore .*Gravity/ }).click();
    await pressButton(page, "Restore Ground");
    expect((await getScene(page)).document).toMatchObject({ rules: { gravity: 6 }, terrain: importedTerrain });
});

test("a placed type becomes the attacker, and Select takes over", async ({ page }) => {
    await openWithFiles(page, modFiles.slice(1));
    await placeType(page, "lancer", getTileCenter(20, 23));
    await expect(getButton(page, "Select")).toHaveAttribute("aria-pressed", "true");
    const lancerId = (await findObject(page, "LANCER")).id;
    expect((await getScene(page)).view.firer).toBe(lancerId);

    await placeType(page, "scout", getTileCenter(17, 23));
    const scoutId = (await findObject(page, "SCOUT")).id;
    expect((await getScene(page)).view).toMatchObject({ firer: lancerId, target: scoutId });
});

test("an imported unit that is dragged onto a bridge stands on its deck", async ({ page }) => {
    await openWithFiles(page, modFiles);
    await pressButton(page, "Position");
    const deckHeight = 416;
    await dragBetween(page, [27.5, 24.5, 0.1], [21.5, 30.5, deckHeight / 256 + 0.1]);
    expect(await getAnswer(page, "position")).toContain("(21, 30)");
    await expect(page.getByRole("checkbox", { name: "On the bridge's deck" })).toBeChecked();

    await toggleCheckbox(page, "On the bridge's deck");
    await pressButton(page, "By cell");
    await getWorld(page).focus();
    await page.keyboard.press("Shift+ArrowRight");
    expect(await getAnswer(page, "position")).toContain("(22, 30)");
    await expect(page.getByRole("checkbox", { name: "On the bridge's deck" })).not.toBeChecked();
});

test("facing fields take degrees, and a new goal after playback turns as the fields say", async ({ page }) => {
    await openPlayground(page, "#example/view-rounding");
    await enterValue(page, "Facing", 0);
    await enterValue(page, "Goal", "90°");
    await expect(getTextbox(page, "Goal")).toHaveValue("16384");
    await pressButton(page, "Play");
    await expect.poll(() => readField(page, "facing", "Tick")).toBe("12 of 12");
    await enterValue(page, "Goal", 8192);
    expect(await getAnswer(page, "facing")).toBe("Turns 45° clockwise in 6 ticks");
});

async function isInViewport(page, point) {
    const { x, y } = await locatePoint(page, point);
    const box = await getWorld(page).boundingBox();
    return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

test("the camera follows an object that the keyboard moves", async ({ page }) => {
    await openPlayground(page, "#example/no-target");
    expect(await isInViewport(page, getTileCenter(34, 16))).toBe(false);
    await getWorld(page).focus();
    for (let step = 0; step < 20; step++) await page.keyboard.press("Shift+ArrowRight");
    expect(await getAnswer(page, "position")).toBe("In cell (34, 16)");
    await expect.poll(() => isInViewport(page, getTileCenter(34, 16))).toBe(true);
});

test("Fit to view shows every corner of a map", async ({ page }) => {
    await openWithFiles(page, modFiles);
    await getWorld(page).focus();
    for (let step = 0; step < 6; step++) await page.keyboard.press("+");
    const corners = [getTileCenter(2, 20), getTileCenter(20, 2), getTileCenter(38, 20), getTileCenter(20, 38)];
    for (const corner of corners) expect(await isInViewport(page, corner)).toBe(false);
    await pressButton(page, "Fit to view");
    for (const corner of corners) expect(await isInViewport(page, corner)).toBe(true);
});

test("a painted fence stops a shot, and a concrete wall does not stop a warhead with Wall=yes", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Vehicle", 2, 4);
    await placeObject(page, "Vehicle", 6, 4);
    await pressButton(page, "Walls");
    await dragBetween(page, getTileCenter(4, 2), getTileCenter(4, 6));
    expect(await getVerdict(page)).toMatch(/wall.*\(4, 4\)/);
    await toggleCheckbox(page, "Destroys walls");
    expect(await getVerdict(page)).toContain("In range");
    await pressButton(page, "Fence");
    await clickAt(page, getTileCenter(4, 4));
    expect(await getVerdict(page)).toMatch(/wall.*\(4, 4\)/);
    await pressButton(page, "Erase");
    await clickAt(page, getTileCenter(4, 4));
    expect(await getVerdict(page)).toContain("In range");
});

test("Verses, NavalTargeting and painted water each forbid a shot", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Vehicle", 2, 4);
    await placeObject(page, "Vehicle", 6, 4);
    await enterValue(page, "Verses none (%)", 0);
    expect(await getVerdict(page)).toMatch(/^Cannot fire/);
    await enterValue(page, "Verses none (%)", 25);

    await pressButton(page, "Attacker");
    await pressButton(page, "Armour and targeting");
    await selectOption(page, "Targets on water", "Not allowed");
    expect(await getVerdict(page)).toContain("In range");
    await pressButton(page, "Water");
    await clickAt(page, getTileCenter(6, 4));
    expect(await getVerdict(page)).toMatch(/^Cannot fire/);
});

test("the game chooses the slot for an elite attacker and for a flying target", async ({ page }) => {
    await openWithLancerOnRidge(page);
    await pressButton(page, "Attacker");
    await toggleCheckbox(page, "Elite");
    // LongLance's 7.25 cells are 576 leptons more than 5.
    expect(await getVerdict(page)).toBe("In range, with 808 leptons to spare");

    await pressButton(page, "Place");
    await searchOption(page, "Type", "kite");
    await clickAt(page, getTileCenter(19, 22));
    await expect(page.getByRole("combobox", { name: "Slot" })).toContainText("Game's choice: Flak");
    await selectOption(page, "Slot", "Primary: Lance");
    expect(await getVerdict(page)).toBe("Cannot fire: Lance has no AA (Primary forced)");
});
