// Small screens and touch input.

import {
    createSwipe,
    dispatchTouches,
    getTankCell,
    getTankPoint,
    getWorld,
    phoneOptions,
    tankScene,
} from "./support/page-helpers.ts";
import {
    expect,
    getButton,
    getScene,
    locatePoint,
    openPlayground,
    test,
    waitForFrame,
    waitUntilReady,
} from "./support/playground.ts";

test.use(phoneOptions);

/** Controls that are too small for a finger, or reach outside their panel or the screen. */
function findMisfitControls(page) {
    return page.evaluate(() =>
        [...document.querySelectorAll("#proxies :is(button, a, select, input)")].flatMap((control) => {
            const region = control.closest("[role=group]");
            const [box, regionBox] = [control.getBoundingClientRect(), region.getBoundingClientRect()];
            const fitsHorizontally =
                box.left >= regionBox.left - 1 && box.right <= Math.min(regionBox.right, innerWidth) + 1;
            const fitsVertically =
                region.matches(".scrollable") || box.bottom <= Math.min(regionBox.bottom, innerHeight) + 1;
            const isBigEnough = Math.min(box.width, box.height) >= 32;
            return fitsHorizontally && fitsVertically && isBigEnough
                ? []
                : [`${control.ariaLabel}: ${box.width} × ${box.height}`];
        }),
    );
}

test("in portrait and landscape, every control fits and is large enough to tap", async ({ page }) => {
    await openPlayground(page);
    for (const size of [phoneOptions.viewport, { width: 640, height: 360 }]) {
        await page.setViewportSize(size);
        await waitForFrame(page);
        for (const name of [/^Westwood$/, /^(The )?Sentinel$/]) {
            await page.getByRole("button", { name }).tap();
            for (const part of ["Plot", "Scene", "Answers", "Place", "Examples", "Share", "Close"]) {
                await getButton(page, part).first().tap();
                expect.soft(await findMisfitControls(page), `${size.width} wide, ${name}, ${part}`).toEqual([]);
            }
        }
    }
});

test("the first touch drags, a tap places, and two fingers pan and pinch", async ({ page }) => {
    await openPlayground(page, tankScene);
    await dispatchTouches(
        page,
        ...createSwipe(await locatePoint(page, getTankPoint()), await locatePoint(page, getTankPoint(16, 16))),
    );
    expect(await getTankCell(page)).toEqual([16, 16]);

    const { document } = await getScene(page);
    const [center, next] = [await locatePoint(page, [16, 16]), await locatePoint(page, [17, 16])];
    const createTouchPair = (spread, down) => [-spread, spread].map((dx) => ({ x: center.x + dx, y: center.y + down }));
    await dispatchTouches(page, createTouchPair(30, 0), createTouchPair(45, 10), createTouchPair(60, 20));
    const [moved, movedNext] = [await locatePoint(page, [16, 16]), await locatePoint(page, [17, 16])];
    expect((movedNext.x - moved.x) / (next.x - center.x)).toBeCloseTo(2, 0);
    expect(moved.y - center.y).toBeGreaterThan(10);
    expect((await getScene(page)).document).toEqual(document);

    await getButton(page, "Place").tap();
    const { x, y } = await locatePoint(page, [17.5, 17.5]);
    await page.touchscreen.tap(x, y);
    expect((await getScene(page)).document.objects.at(-1)).toMatchObject({ x: 17 * 256 + 128, y: 17 * 256 + 128 });
});

test("a number field asks for the keyboard, and stays visible above it", async ({ page }) => {
    await openPlayground(page, tankScene);
    const field = page.locator("input[inputmode=decimal]").first();
    await field.tap();
    await expect(field).toBeFocused();
    // The keyboard takes the lower half.
    await page.setViewportSize({ width: 360, height: 320 });
    await expect(field).toBeInViewport({ ratio: 1 });
    await expect(field).toBeFocused();
    await page.keyboard.type("8");
    await page.keyboard.press("Enter");
    await expect(field).toHaveValue("8");
    await page.setViewportSize(phoneOptions.viewport);
    await expect(getButton(page, "Undo")).toBeInViewport({ ratio: 1 });
    await expect(getWorld(page)).toBeInViewport({ ratio: 1 });
});

test("in a narrow embed, a stepper leaves space for its number", async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 480 });
    await openPlayground(page, "?embed#example/255");
    const { width } = await page.getByRole("textbox", { name: "Δx", exact: true }).boundingBox();
    expect(width).toBeGreaterThanOrEqual(52);
});

test("every number field asks for the numeric keyboard, and a signed one offers a minus sign", async ({ page }) => {
    await openPlayground(page);
    for (const name of ["Range", "Cell X"]) {
        await expect(page.getByRole("textbox", { name, exact: true })).toHaveAttribute("inputmode", "decimal");
    }
    const field = page.getByRole("textbox", { name: "Range", exact: true });
    await field.tap();
    await page.keyboard.type("2");
    await getButton(page, "Change sign").tap();
    await expect(field).toBeFocused();
    await expect(field).toHaveValue("-2");
    await getButton(page, "Undo").tap();
    await expect(field).not.toHaveValue(/2$/);
    await expect(getButton(page, "Change sign")).toHaveCount(0);
});

test("a swipe past an embed scrolls the page and changes nothing in the embed", async ({ page }) => {
    const viewportMeta = '<meta name="viewport" content="width=device-width">';
    for (const fragment of [tankScene, "#sentinel/0013"]) {
        const iframe = `<iframe src="./?embed${fragment}" width="356" height="600"></iframe>`;
        const body = `${viewportMeta}<body style="margin:0;height:3000px">${iframe}`;
        await page.route("**/article.html", (route) => route.fulfill({ contentType: "text/html", body }));
        await page.goto("article.html");
        const embed = page.frames()[1];
        await waitUntilReady(embed);
        const initialScene = await getScene(embed);
        const steps = [0, 4, 9, 14, 20, 60, 140].map((distance) => [{ x: 30 + distance / 3, y: 300 - distance }]);
        await dispatchTouches(page, ...steps);
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
        await waitForFrame(embed);
        expect(await getScene(embed)).toEqual(initialScene);
    }
});
