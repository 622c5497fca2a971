// Weapon range, terrain brushes and turning in Westwood's world.
import {
    clickAt,
    dragBetween,
    enterValue,
    expect,
    getReadout,
    getScene,
    openPlayground,
    pressButton,
    selectOption,
    test,
} from "./support/playground.ts";
import {
    getAnswer,
    getLayerRow,
    getObjects,
    getTileCenter,
    placeObject,
    readField,
    toggleCheckbox,
} from "./support/westwood.ts";

test("a weapon's range, arc and game change the verdict and the margin", async ({ page }) => {
    await openPlayground(page, "#example/building-reach");
    expect(await getAnswer(page, "range")).toBe("In range, with nothing to spare");
    await toggleCheckbox(page, "Arcing");
    expect(await getAnswer(page, "range")).toBe("Too far by 512 leptons");
    expect(await readField(page, "range", "Smallest range")).toBe("Range=11");
    await enterValue(page, "Range", "10,75");
    expect(await getAnswer(page, "range")).toBe("Too far by 64 leptons");
    await pressButton(page, "TS");
    expect(await getAnswer(page, "range")).toContain("In range");
    await enterValue(page, "MinimumRange", 12);
    expect(await getAnswer(page, "range")).toBe("Too close by 256 leptons");
});

test("a range of -1 is refused, since the games do not read it", async ({ page }) => {
    await openPlayground(page, "#example/downhill");
    await enterValue(page, "Range", -1);
    await expect(page.getByRole("alert")).toContainText("not given");
    expect((await getObjects(page))[0].weapon.range).toBe(1280);
});

test("swapping the pair shows that the gun cannot answer the flyer", async ({ page }) => {
    await openPlayground(page, "#example/air-and-ground");
    await pressButton(page, "Swap");
    expect(await readField(page, "range", "Maximum reach")).toBe("335");
    await selectOption(page, "Weapon", "Beam");
    expect(await getAnswer(page, "range")).toBe("Cannot fire: Beam has no AA");
});

test("the map can be of another kind of target, or of where to fire from", async ({ page }) => {
    await openPlayground(page, "#example/downhill");
    const map = async () => (await getScene(page)).view.map;
    await selectOption(page, "Show", "Reach at an altitude");
    await enterValue(page, "At altitude", 750);
    expect(await map()).toMatchObject({ shows: "reach", against: "flyer", altitude: 750 });
    await selectOption(page, "Show", "Where to fire from");
    expect(await map()).toMatchObject({ shows: "threat" });
});

test("a wall of raised cells blocks a shot, and one undo removes the stroke", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Vehicle", 2, 4);
    await placeObject(page, "Vehicle", 6, 4);
    await pressButton(page, "Levels");
    await pressButton(page, "Set");
    await dragBetween(page, getTileCenter(4, 1), getTileCenter(4, 7));
    expect(await getAnswer(page, "range")).toBe("Blocked by the cliff in cell (4, 4)");
    await pressButton(page, "Undo");
    expect(await getAnswer(page, "range")).toContain("In range");
});

test("brushes raise and lower cells, and paint ramps and bridges", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await pressButton(page, "Levels");
    await dragBetween(page, getTileCenter(2, 2), getTileCenter(6, 2));
    await clickAt(page, getTileCenter(3, 2));
    await pressButton(page, "Lower");
    await clickAt(page, getTileCenter(5, 2));
    expect(await getLayerRow(page, "levels", 2, 1, 7)).toBe("0121010");

    await pressButton(page, "Ramps");
    await selectOption(page, "Ramp", "4: up to the north");
    await clickAt(page, getTileCenter(2, 3));
    expect(await getLayerRow(page, "ramps", 3, 1, 3)).toBe("040");

    await pressButton(page, "Bridges");
    await dragBetween(page, getTileCenter(3, 8), getTileCenter(6, 9));
    expect(await getLayerRow(page, "bridges", 8, 2, 7)).toBe("022220");
    expect(await getLayerRow(page, "bridges", 6, 2, 7)).toBe("011110");
});

test("an uncertain slope under a marginal shot makes the answer depend on it", async ({ page }) => {
    await openPlayground(page, "#example/uphill");
    await pressButton(page, "Ramps");
    await selectOption(page, "Ramp", "Uncertain");
    await clickAt(page, getTileCenter(18, 16));
    expect(await getAnswer(page, "range")).toBe("Depends on the slope of the ground");
});

test("a turn is set, stepped, aimed again, played and scrubbed", async ({ page }) => {
    await openPlayground(page, "#example/view-rounding");
    await enterValue(page, "Facing", 0);
    await enterValue(page, "Goal", 16384);
    expect(await getAnswer(page, "facing")).toBe("Turns 90° clockwise in 12 ticks");
    await pressButton(page, "Next tick");
    await pressButton(page, "Next tick");
    expect(await readField(page, "facing", "Raw")).toBe("2734");

    await enterValue(page, "New goal at tick 2", 57344);
    expect(await getAnswer(page, "facing")).toBe(
        "Turns 60.02° anticlockwise in 8 ticks, by order 2 of 2, given at tick 2",
    );
    await pressButton(page, "Play");
    await expect.poll(() => readField(page, "facing", "Tick")).toBe("10 of 10");
    expect(await readField(page, "facing", "Raw")).toBe("57344");

    await page.getByRole("group", { name: "Plot" }).click();
    await expect.poll(async () => (await getScene(page)).view.playhead).toBe(5);
});

test("the dial sets the facing, and facing an object uses the game's arctangent", async ({ page }) => {
    await openPlayground(page, "#example/north-east");
    const dial = await page.getByLabel("Compass dial").boundingBox();
    await page.mouse.click(dial.x + dial.width / 2, dial.y + dial.height - 10);
    expect((await getReadout(page, "facing")).tables[0].rows[1][1]).toBe("16");
    await pressButton(page, "Face it");
    expect(await readField(page, "facing", "Raw")).toBe("8315");
});
