// Placing, moving and measuring in Westwood's world.

import { phoneOptions } from "./support/page-helpers.ts";
import {
    clickAt,
    dragBetween,
    enterValue,
    expect,
    getReadout,
    getReadouts,
    getScene,
    locatePoint,
    openLinkInNewContext,
    openPlayground,
    pressButton,
    test,
} from "./support/playground.ts";
import { getAnswer, getObjects, getTileCenter, placeObject, readField, toggleCheckbox } from "./support/westwood.ts";

test("place, drag, rotate, read the numbers, and reopen the link", { tag: "@journey" }, async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Vehicle", 2, 4);
    await placeObject(page, "Infantry", 5, 2);
    await dragBetween(page, [5.5, 2.5, 0.2], [6.5, 4.5, 0.2]);
    await pressButton(page, "Distance");
    expect(await getAnswer(page, "distance")).toBe("1024 leptons, by YR's planar measure");
    expect(await readField(page, "distance", "Squared sum")).toBe("1048576");

    await clickAt(page, [2.5, 4.5, 0.2]);
    // The handle is a little over a tile ahead of the vehicle, which faces north.
    await dragBetween(page, [2.5, 3.48], [4.5, 4.5]);
    expect(await getAnswer(page, "facing")).toBe("Faces 16384, which is 90°");
    const views = (await getReadout(page, "facing")).tables[0].rows.map((row) => row[1]);
    expect(views).toEqual(["2", "8", "64"]);
    await expect(page.locator("#readouts")).toContainText("Faces 16384");

    const other = await openLinkInNewContext(page);
    expect(await getScene(other)).toEqual(await getScene(page));
    expect(await getReadouts(other)).toEqual(await getReadouts(page));
    await other.context().close();
});

test("a drag is one step to undo, and goes by the lepton when asked", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Vehicle", 2, 4);
    await pressButton(page, "By lepton");
    await dragBetween(page, [2.5, 4.5, 0.2], [5.25, 4.5, 0.2]);
    expect(Math.abs((await getObjects(page))[0].x - 5.25 * 256)).toBeLessThan(12);
    await pressButton(page, "Undo");
    expect((await getObjects(page))[0].x).toBe(640);
});

test("a click on the ground deselects the target first, and Esc then the attacker", async ({ page }) => {
    await openPlayground(page, "#example/255");
    await clickAt(page, getTileCenter(14, 18));
    expect(await getAnswer(page, "distance")).toBe("0 leptons, as there is no target");
    await page.keyboard.press("Escape");
    expect(await getAnswer(page, "scene")).toBe("Select an attacker, and then its target");
});

test("opening another scene scrolls the inspector to the top", async ({ page }) => {
    await openPlayground(page, "#example/255");
    const inspector = page.getByRole("group", { name: "Inspector" });
    await inspector.hover();
    await page.mouse.wheel(0, 300);
    await expect(inspector).toHaveJSProperty("scrollTop", 300);
    await page.evaluate(() => window.leptoscope.load("#example/uphill"));
    await expect(inspector).toHaveJSProperty("scrollTop", 0);
});

test("one lepton more takes the distance from 254 to 256", async ({ page }) => {
    await openPlayground(page, "#example/255");
    expect(await readField(page, "distance", "Result")).toBe("254");
    await pressButton(page, "Δx: more");
    expect(await readField(page, "distance", "Result")).toBe("256");
});

test("typing cell -12 puts an object in cell -11, and negative ground can be pointed at", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Vehicle", -2, 1);
    expect(await getAnswer(page, "position")).toBe("In cell (-1, 1)");
    await enterValue(page, "Cell X", -12);
    expect((await getObjects(page))[0].x).toBe(-2944);
    expect(await getAnswer(page, "position")).toBe("In cell (-11, 1)");
});

test("an aircraft's altitude counts in the 3D measure, and a building has its allowance", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await placeObject(page, "Aircraft", 1, 4);
    await enterValue(page, "Altitude", 768);
    await placeObject(page, "Building", 4, 4);
    await page.getByRole("combobox", { name: "Foundation" }).selectOption({ label: "3x1" });
    await pressButton(page, "TS");
    // 1024 east and 768 down are 1280, less 64 × (3 + 1).
    expect((await getReadout(page, "distance")).tables[0].rows).toEqual([
        ["TS", "1024", "768", "1024 (3D)"],
        ["RA2", "1024", "768", "1024 (3D)"],
        ["YR", "1024", "768", "768 (planar)"],
    ]);
});

test("objects are deleted by the tool, the key and the button, and a click on bare ground deselects", async ({
    page,
}) => {
    await openPlayground(page, "#example/rot-5");
    await pressButton(page, "Remove");
    await clickAt(page, [14.5, 16.5, 0.2]);
    await pressButton(page, "Select");
    await pressButton(page, "Delete");
    expect((await getObjects(page)).map(({ name }) => name)).toEqual(["Eighth"]);
    await clickAt(page, [12, 19, 0.2]);
    await clickAt(page, getTileCenter(15, 17));
    expect((await getScene(page)).view.firer).toBeNull();
    await clickAt(page, [12, 19, 0.2]);
    await page.keyboard.press("Delete");
    expect(await getObjects(page)).toEqual([]);
});

test("the top-down view has north up, and objects drag in it", async ({ page }) => {
    await openPlayground(page, "#example/no-target");
    await toggleCheckbox(page, "Top-down");
    const [here, north] = [
        await locatePoint(page, getTileCenter(14, 16)),
        await locatePoint(page, getTileCenter(14, 15)),
    ];
    expect(north.x).toBeCloseTo(here.x);
    expect(north.y).toBeLessThan(here.y);
    await dragBetween(page, getTileCenter(14, 16), getTileCenter(15, 18));
    expect((await getObjects(page))[0]).toMatchObject({ x: 3968, y: 4736 });
});

test("the keyboard alone places, moves, turns and measures", async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await page.getByRole("application", { name: "World" }).focus();
    const keys = ["2", "ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter", "1", "Shift+ArrowRight", "]", "PageUp"];
    for (const key of keys) await page.keyboard.press(key);
    expect(await readField(page, "distance", "Δx, Δy, Δz")).toBe("768, 0, 104");
    expect(await readField(page, "facing", "Raw")).toBe("2048");
    await expect(page.getByText(/Cell \(7, 4\), level 0 · leptons 1920, 1152, 0 · pixel 90, 180/)).toBeAttached();
});

test.describe("on a phone", () => {
    test.use(phoneOptions);

    test("a finger drags the target out of range", async ({ page }) => {
        await openPlayground(page, "#example/downhill");
        expect(await getAnswer(page, "range")).toContain("In range");
        const [from, to] = [await locatePoint(page, [21.9, 16.5, 0.2]), await locatePoint(page, [21.9, 19.5, 0.2])];
        const screen = await page.context().newCDPSession(page);
        const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", from);
        await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
        await touch("touchMove", to);
        await expect.poll(() => getAnswer(page, "range")).toContain("Too far");
        await touch("touchEnd");
    });
});
