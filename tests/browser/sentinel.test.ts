// Building and measuring in The Sentinel's world. On landscape 0000 the player stands on (8, 17), at height 5.

import { phoneOptions } from "./support/page-helpers.ts";
import {
    clickAt,
    dragBetween,
    enterValue,
    expect,
    getFieldValue,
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

const getObjectsOn = async (page, x, z) =>
    (await getScene(page)).document.objects.filter((object) => object.x === x && object.z === z);
const getKindsOn = async (page, x, z) => (await getObjectsOn(page, x, z)).map((object) => object.kind);
const getTileCenter = (x, z) => [x + 0.5, z + 0.5];

/** Where the selection's facing handle is, seen from above. It lies 35 pixels out. */
async function locateHandle(page, x, z, facing) {
    const centre = await locatePoint(page, getTileCenter(x, z));
    const angle = (facing / 256) * 2 * Math.PI;
    return [centre.x + 35 * Math.sin(angle), centre.y - 35 * Math.cos(angle)];
}

async function dragPixels(page, from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
}

test("a robot is stacked, dragged, turned and measured, and its link reopens @journey", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Top-down");
    await pressButton(page, "Place");
    await clickAt(page, getTileCenter(3, 1));
    await pressButton(page, "Robot");
    await clickAt(page, getTileCenter(3, 1));
    expect(await getKindsOn(page, 3, 1)).toEqual(["boulder", "robot"]);
    expect(getFieldValue(await getReadout(page, "object"), "x (Hi Lo Bot)")).toBe("3.5 = (3 128 0)");
    expect(getFieldValue(await getReadout(page, "object"), "y (Hi Lo Bot)")).toBe("8.375 = (8 96 0)");

    await pressButton(page, "Select");
    await dragBetween(page, getTileCenter(3, 1), getTileCenter(8, 12));
    expect(await getObjectsOn(page, 8, 12)).toMatchObject([{ kind: "robot", slot: 44 }]);
    await pressButton(page, "Undo");
    expect(await getKindsOn(page, 3, 1)).toEqual(["boulder", "robot"]);
    await pressButton(page, "Redo");

    await dragPixels(page, await locateHandle(page, 8, 12, 0), await locateHandle(page, 8, 12, 64));
    expect(getFieldValue(await getReadout(page, "object"), "Facing")).toBe("64 = 90°");

    await pressButton(page, "Ruler");
    await clickAt(page, getTileCenter(8, 17));
    const bearing = await getReadout(page, "bearing");
    expect([getFieldValue(bearing, "Bearing"), getFieldValue(bearing, "Distance")]).toEqual(["0", "1280"]);

    const other = await openLinkInNewContext(page);
    expect(await getScene(other)).toEqual(await getScene(page));
    expect(await getReadouts(other)).toEqual(await getReadouts(page));
    await other.context().close();
});

test("dragging the robot keeps the example's measurement", async ({ page }) => {
    await openPlayground(page, "#example/reaching-is-seeing");
    await pressButton(page, "Top-down");
    await dragBetween(page, getTileCenter(8, 17), getTileCenter(8, 12));
    expect((await getReadout(page, "bearing")).answer).toMatch(/^From the player on \(8, 12\), the Sentinel/);
});

test("Fit to view brings the whole landscape into the viewport", async ({ page }) => {
    await openPlayground(page, "#example/tower-sliver");
    await pressButton(page, "Fit to view");
    const box = await page.getByRole("application", { name: "World" }).boundingBox();
    for (const corner of [getTileCenter(0, 0), getTileCenter(30, 0), getTileCenter(0, 30), getTileCenter(30, 30)]) {
        const { x, y } = await locatePoint(page, corner);
        expect(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height).toBe(true);
    }
});

test("the orbit turns, and objects are dragged in it", async ({ page }) => {
    await openPlayground(page, "#example/boulder-from-below");
    await dragBetween(page, [8.5, 19.5, 6.25], [8.5, 16.5, 5.25]);
    expect(await getKindsOn(page, 8, 16)).toEqual(["boulder"]);
    const before = (await getScene(page)).view.camera;
    await dragBetween(page, getTileCenter(7, 18), getTileCenter(7, 16));
    expect((await getScene(page)).view.camera.yaw).not.toBe(before.yaw);
});

test("the default scene's robot can be dragged by its hypothetical copy", async ({ page }) => {
    await openPlayground(page, "#sentinel");
    const [head, from, to] = [
        await locatePoint(page, [8.5, 17.5, 9]),
        await locatePoint(page, getTileCenter(8, 17)),
        await locatePoint(page, getTileCenter(8, 12)),
    ];
    await dragPixels(page, [head.x, head.y], [head.x + to.x - from.x, head.y + to.y - from.y]);
    expect((await getReadouts(page))[0].answer).toContain("from (8, 12)");
});

test("the gaze is dragged by its handle, and the goal by its own", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Top-down");
    await pressButton(page, "Gaze");
    await enterValue(page, "Yaw", 0);
    await enterValue(page, "Pitch", 0);
    const eye = await locatePoint(page, getTileCenter(8, 17));
    await dragPixels(page, [eye.x, eye.y - 80], [eye.x + 90, eye.y]);
    // At that distance a pixel is 116 units of yaw.
    expect(Math.abs((await getScene(page)).view.gaze.yaw - 16384)).toBeLessThan(116);
    await pressButton(page, "Route");
    await dragBetween(page, getTileCenter(12, 4), getTileCenter(3, 1));
    expect((await getReadouts(page))[0].answer).toMatch(/^\(3, 1\) can be hit/);
});

test("a move against the game's rules is refused with the rule", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Top-down");
    const before = (await getScene(page)).document;
    await dragBetween(page, getTileCenter(8, 17), getTileCenter(8, 18));
    await expect(page.getByRole("alert")).toContainText("(8, 18) slopes");
    await pressButton(page, "Place");
    await clickAt(page, getTileCenter(8, 17));
    await expect(page.getByRole("alert")).toContainText("only boulders and towers");
    await selectOption(page, "Object", "Tower (12, 4)");
    await pressButton(page, "Delete");
    await expect(page.getByRole("alert")).toContainText("top of a stack");
    expect((await getScene(page)).document).toEqual(before);
});

test("landscapes are typed and stepped through", async ({ page }) => {
    await openPlayground(page, "#sentinel/0001");
    await pressButton(page, "Previous landscape");
    expect((await getReadout(page, "landscape")).answer).toContain("06045387");
    await enterValue(page, "Landscape", " 42 ");
    await expect(page).toHaveURL(/#sentinel\/0042$/);
    await enterValue(page, "Landscape", "E000");
    await expect(page.getByRole("alert")).toContainText("DFFF");
    await pressButton(page, "Next landscape");
    expect((await getScene(page)).document.landscape).toBe("0043");
});

test("sculpting removes what stood on the tile, and undo brings it back", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Top-down");
    await pressButton(page, "Start from flat ground");
    await pressButton(page, "Sculpt");
    await clickAt(page, [15, 15]);
    expect((await getScene(page)).document).toMatchObject({
        objects: [],
        corners: { 15: `${"5".repeat(15)}6${"5".repeat(16)}` },
    });
    await pressButton(page, "Undo");
    expect(await getKindsOn(page, 15, 15)).toEqual(["robot"]);
});

test("the keyboard alone places, moves, turns, lifts and asks", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await page.getByRole("application", { name: "World" }).focus();
    const pressKeys = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
    };
    await pressKeys("ArrowDown", "ArrowDown", "Enter");
    expect((await getReadouts(page))[0].answer).toBe("(8, 16) can be hit from (8, 17) with no boulders.");
    await pressKeys("2", "Enter", "1", "]", "PageUp");
    expect(await getObjectsOn(page, 8, 16)).toMatchObject([{ facing: 0 }, { kind: "boulder", facing: 8 }]);
    await pressKeys("Shift+ArrowUp");
    expect(await getKindsOn(page, 8, 19)).toEqual(["boulder"]);
    await pressKeys("Delete");
    expect(await getKindsOn(page, 8, 19)).toEqual([]);
});

test("in the first person, the sights move as the game's do", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "First person");
    for (const [name, value] of Object.entries({ Pan: 128, Tilt: -15, "Sights across": 143, "Sights up": 74 })) {
        await enterValue(page, name, value);
    }
    await page.getByRole("application", { name: "World" }).focus();
    await page.keyboard.press("ArrowRight");
    expect((await getScene(page)).view.gaze).toMatchObject({ facing: 136, yaw: 136 * 256, pitch: -1936 });
    await clickAt(page, getTileCenter(8, 12));

    expect((await getReadouts(page))[0].answer).toMatch(/^Hits: .* \(8, 12\)/);
});

test.describe("on a phone", () => {
    test.use(phoneOptions);

    test("a tap asks about a tile, and the question can be changed beside its answer", async ({ page }) => {
        await openPlayground(page, "#example/eye-height");
        const { x, y } = await locatePoint(page, getTileCenter(8, 16));
        await page.touchscreen.tap(x, y);
        expect((await getReadouts(page))[0].answer).toBe("(8, 16) can be hit from (8, 17) at ground level.");
        await page.getByRole("button", { name: "Watchers", exact: true }).tap();
        expect((await getReadouts(page))[0].id).toBe("watched");
    });
});
