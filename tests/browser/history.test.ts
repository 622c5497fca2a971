// The address, Back and Forward, and links that cannot be opened.

import {
    getAlert,
    getHistoryLength,
    getTankCell,
    getTankPoint,
    moveSelectionEast,
    navigateToFragment,
    reloadPage,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import {
    enterValue,
    expect,
    getLink,
    getScene,
    locatePoint,
    openPlayground,
    pressButton,
    test,
} from "./support/playground.ts";

test.use({ viewport: smallViewport });

test("the address and title follow the scene, without flooding history", async ({ page }) => {
    await openPlayground(page, tankScene);
    const length = await getHistoryLength(page);
    await page.evaluate(() => {
        const replace = history.replaceState.bind(history);
        window.writes = [];
        history.replaceState = (...values) => {
            window.writes.push(performance.now());
            replace(...values);
        };
    });
    const [from, to] = [await locatePoint(page, getTankPoint()), await locatePoint(page, getTankPoint(16, 16))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 12 });
    await page.mouse.up();
    for (let turn = 0; turn < 40; turn++) await page.keyboard.press("]");
    await expect(page).toHaveURL(await getLink(page));

    const writes = await page.evaluate(() => window.writes);
    expect(writes.length).toBeGreaterThan(1);
    // 200 ms apart is 50 in 10 seconds.
    expect(Math.min(...writes.slice(1).map((time, index) => time - writes[index]))).toBeGreaterThan(200);
    await pressButton(page, "The Sentinel");
    await expect(page).toHaveTitle(/0000.* – Leptoscope$/);
    expect(await getHistoryLength(page)).toBe(length);
});

test("Back and Forward go between what was opened, edits and all", { tag: "@journey" }, async ({ page }) => {
    await openPlayground(page, tankScene);
    const length = await getHistoryLength(page);
    await moveSelectionEast(page);
    await navigateToFragment(page, "#sentinel/0042");
    await expect(page).toHaveTitle(/0042/);
    expect(await getHistoryLength(page)).toBe(length + 1);

    await page.evaluate(() => history.back());
    await expect(page).not.toHaveTitle(/0042/);
    expect(await getTankCell(page)).toEqual([15, 16]);
    await pressButton(page, "Undo");
    expect(await getTankCell(page)).toEqual([14, 16]);
    await moveSelectionEast(page, 2);
    await page.evaluate(() => history.forward());
    await expect(page).toHaveTitle(/0042/);
    await expect(page).toHaveURL(/#sentinel\/0042$/);

    await reloadPage(page);
    await page.evaluate(() => history.back());
    await expect(page).not.toHaveTitle(/0042/);
    expect(await getTankCell(page)).toEqual([16, 16]);
});

test("an edited landscape stays behind Back when another number is typed", async ({ page }) => {
    await page.setViewportSize({ width: 1100, height: 640 });
    await openPlayground(page, "#sentinel/0200");
    await pressButton(page, "Share");
    await enterValue(page, "Caption", "Edited");
    await enterValue(page, "Landscape", 42);
    await expect(page).toHaveTitle(/0042/);
    await reloadPage(page);
    await page.evaluate(() => history.back());
    await expect
        .poll(async () => (await getScene(page)).document)
        .toMatchObject({ landscape: "0200", caption: "Edited" });
});

test("an example adds one entry, and can be undone", async ({ page }) => {
    await openPlayground(page, tankScene);
    await moveSelectionEast(page);
    const [expected, length] = [await getScene(page), await getHistoryLength(page)];
    await pressButton(page, "Examples");
    await page.getByRole("group", { name: "Examples" }).getByRole("button").nth(1).click();
    expect(await getScene(page)).not.toEqual(expected);
    await expect(page).toHaveURL(/#example\//);
    expect(await getHistoryLength(page)).toBe(length + 1);
    await pressButton(page, "Undo");
    expect(await getScene(page)).toEqual(expected);
});

test("a cut-off, corrupt or newer link says which, and changes nothing", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.clock.install();
    await openPlayground(page, "#v1-40-AAAA");
    await expect(getAlert(page)).toContainText("cut off");
    await page.clock.fastForward(60_000);
    await expect(getAlert(page)).toContainText("cut off");
    await expect(page).toHaveURL(/#v1-40-AAAA$/);

    await moveSelectionEast(page);
    const [expected, validLink] = [await getScene(page), await getLink(page)];
    const invalidLinks = {
        "cut off": validLink.slice(0, -12),
        corrupt: validLink.slice(0, -1) + (validLink.endsWith("0") ? "1" : "0"),
        newer: validLink.replace("#v1-", "#v9-"),
    };
    for (const [fault, address] of Object.entries(invalidLinks)) {
        await navigateToFragment(page, address);
        await expect(getAlert(page)).toContainText(fault);
        await expect(page).toHaveURL(validLink);
    }
    for (const [fault, address] of Object.entries(invalidLinks)) {
        await page.evaluate((text) => navigator.clipboard.writeText(text), address);
        await page.keyboard.press("Control+v");
        await expect(getAlert(page)).toContainText(fault);
    }
    expect(await getScene(page)).toEqual(expected);
});

test("the page describes itself for link previews", async ({ request }) => {
    const html = await (await request.get("./")).text();
    for (const tag of ["og:title", "og:description"]) expect(html).toMatch(new RegExp(`"${tag}"\\s+content="\\w`));
});
