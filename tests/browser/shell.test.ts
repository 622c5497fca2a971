// The camera, the layout and the widgets that both worlds share.
import {
    downloadFile,
    getTankCell,
    getTankPoint,
    getWorld,
    moveSelectionEast,
    openFiles,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import {
    clickAt,
    dragBetween,
    enterValue,
    expect,
    getButton,
    getLink,
    getReadouts,
    getScene,
    locatePoint,
    openPlayground,
    pressButton,
    test,
    waitForFrame,
} from "./support/playground.ts";

const wideViewport = { width: 900, height: 560 };

test.use({ viewport: smallViewport });

async function isInViewport(page, point) {
    const [position, box] = [await locatePoint(page, point), await getWorld(page).boundingBox()];
    if (!position) return false;
    return (
        position.x >= box.x &&
        position.x <= box.x + box.width &&
        position.y >= box.y &&
        position.y <= box.y + box.height
    );
}

async function captureElement(page, locator) {
    await waitForFrame(page);
    return page.screenshot({ clip: await locator.boundingBox() });
}

test("Fit to view shows the whole ground, and little else, in every camera mode", async ({ page }) => {
    await openPlayground(page, "#sentinel/0013");
    const corners = [0.1, 30.9].flatMap((x) => [0.1, 30.9].map((y) => [x, y]));
    const countVisibleCorners = async () =>
        (await Promise.all(corners.map((corner) => isInViewport(page, corner)))).filter(Boolean).length;
    const zoomIn = async () => {
        await getWorld(page).focus();
        for (const key of "++++++ddd") await page.keyboard.press(key);
        expect(await countVisibleCorners()).toBeLessThan(4);
    };
    const expectFitted = async () => {
        expect(await countVisibleCorners()).toBe(4);
        const box = await getWorld(page).boundingBox();
        const positions = await Promise.all(corners.map((corner) => locatePoint(page, corner)));
        const measureExtent = (axis) =>
            Math.max(...positions.map((at) => at[axis])) - Math.min(...positions.map((at) => at[axis]));
        expect(Math.max(measureExtent("x") / box.width, measureExtent("y") / box.height)).toBeGreaterThan(0.7);
    };
    await zoomIn();
    await pressButton(page, "Fit to view");
    await expectFitted();

    await pressButton(page, "Scene");
    await pressButton(page, "Top-down");
    await zoomIn();
    await page.keyboard.press("f");
    await expectFitted();

    await page.evaluate((fragment) => window.leptoscope.load(fragment), tankScene);
    await zoomIn();
    await page.keyboard.press("f");
    expect(await countVisibleCorners()).toBe(4);
});

test("the camera and the cursor follow an object that the keyboard moves", async ({ page }) => {
    await openPlayground(page, tankScene);
    await getWorld(page).focus();
    for (const key of "+++") await page.keyboard.press(key);
    expect(await isInViewport(page, getTankPoint(26, 16))).toBe(false);
    await moveSelectionEast(page, 12);
    expect(await getTankCell(page)).toEqual([26, 16]);
    expect(await isInViewport(page, getTankPoint(26, 16))).toBe(true);
    // The cursor is on the tank, so one step north and Place put an object beside it.
    for (const key of ["ArrowUp", "2", "Enter"]) await page.keyboard.press(key);
    expect((await getScene(page)).document.objects.at(-1)).toMatchObject({ x: 26 * 256 + 128, y: 15 * 256 + 128 });
});

test("the camera follows an object whose typed position is off screen", async ({ page }) => {
    await openPlayground(page, tankScene);
    await getWorld(page).focus();
    for (const key of "+++") await page.keyboard.press(key);
    await enterValue(page, "Cell X", 2);
    expect(await isInViewport(page, getTankPoint(2, 16))).toBe(true);
});

test("Ctrl+C copies the link during and after the use of a number field", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openPlayground(page, tankScene);
    const expectCopied = async (expected) => {
        await page.evaluate(() => navigator.clipboard.writeText("stale"));
        await page.keyboard.press("Control+c");
        await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(expected);
    };
    const field = page.getByRole("textbox", { name: "Cell X", exact: true });
    await enterValue(page, "Cell X", 15);
    await expectCopied(await getLink(page));
    await field.selectText();
    await expectCopied("15");
    await clickAt(page, getTankPoint(15, 16));
    await expectCopied(await getLink(page));
    await field.focus();
    await pressButton(page, "Undo");
    await expectCopied(await getLink(page));
});

test("a name with ## or %s is drawn in full, and its controls work", async ({ page }) => {
    await openPlayground(page, tankScene);
    const captureTitle = async (name) => {
        const scene = await getScene(page);
        scene.document.objects[0].name = name;
        await page.evaluate((json) => window.leptoscope.load(json), JSON.stringify(scene));
        const [{ title }] = await getReadouts(page);
        expect(title).toContain(name);
        return (await captureElement(page, getButton(page, title))).toString("base64");
    };
    const images = [];
    for (const name of ["A", "A#", "A##", "A##x", "A###x", "A%s", "A%s%n##y"]) images.push(await captureTitle(name));
    expect(new Set(images).size).toBe(images.length);

    const header = getButton(page, (await getReadouts(page))[0].title);
    await header.click();
    await expect(header).toHaveAttribute("aria-expanded", "false");
});

test("an emoji in a caption is rasterized as itself", async ({ page }) => {
    await page.addInitScript(() => {
        const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
        window.rasterized = [];
        OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...position) {
            window.rasterized.push(text);
            fillText.call(this, text, ...position);
        };
    });
    await openPlayground(page, tankScene);
    await pressButton(page, "Share");
    await page.getByRole("textbox", { name: "Caption" }).fill("Boom 💥 𝔸");
    await page.keyboard.press("Enter");
    await waitForFrame(page);
    const rasterized = await page.evaluate(() => window.rasterized);
    expect(rasterized).toEqual(expect.arrayContaining(["💥", "𝔸"]));
    expect(rasterized).not.toContain("\uFFFD");
});

test("without a plot the viewport takes its space, and the scene does not move", async ({ page }) => {
    await page.setViewportSize(wideViewport);
    await openPlayground(page, tankScene);
    const [position, box] = [await locatePoint(page, getTankPoint()), await getWorld(page).boundingBox()];
    await getWorld(page).focus();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("group", { name: "Plot" })).toHaveCount(0);
    expect((await getWorld(page).boundingBox()).height).toBeGreaterThan(box.height + 100);
    const { x, y } = await locatePoint(page, getTankPoint());
    expect(Math.hypot(x - position.x, y - position.y)).toBeLessThan(0.1);

    // The plot appears on the press, and must not end the drag.
    await dragBetween(page, getTankPoint(), getTankPoint(16, 17));
    await expect(page.getByRole("group", { name: "Plot" })).toBeVisible();
    expect(await getTankCell(page)).toEqual([16, 17]);
});

test("the exported PNG has the verdict's color, and does not depend on the pointer or the cursor", async ({ page }) => {
    await openPlayground(page);
    await pressButton(page, "Files");
    const { buffer } = await downloadFile(page, "View as PNG");
    const greenPixelCount = await page.evaluate(async (base64) => {
        const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
        const context = new OffscreenCanvas(image.width, 40).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, 40);
        return data.filter((red, index) => index % 4 === 0 && red < 40 && data[index + 1] > 90 && data[index + 2] < 110)
            .length;
    }, buffer.toString("base64"));
    expect(greenPixelCount).toBeGreaterThan(300);

    await getWorld(page).hover();
    await getWorld(page).press("ArrowUp");
    const download = page.waitForEvent("download");
    await getButton(page, "View as PNG").press("Enter");
    expect(Buffer.concat(await (await (await download).createReadStream()).toArray()).equals(buffer)).toBe(true);
});

test("a table of 250,000 rows keeps only the visible ones as HTML, and Tab scrolls it", async ({ page }) => {
    const names = Array.from({ length: 500 }, (_, index) => `T${String(index).padStart(3, "0")}`);
    const rules = [
        "[General]\nGravity=6\n[VehicleTypes]",
        ...names.map((name, index) => `${index}=${name}`),
        ...names.map((name) => `[${name}]\nPrimary=Gun\nArmor=light\nTechLevel=1\nOwner=Americans`),
        "[Gun]\nDamage=50\nRange=5\nProjectile=Bullet\nWarhead=AP\n[Bullet]\nInviso=yes",
        `[AP]\nVerses=${Array(11).fill("100%")}`,
    ].join("\n");
    await page.setViewportSize(wideViewport);
    await openPlayground(page, "#example/blank");
    await openFiles(page, [{ name: "rulesmd.ini", mimeType: "text/plain", buffer: Buffer.from(rules) }]);
    await pressButton(page, "Matchups");
    const table = page.getByRole("table", { name: "Matchups" });
    await expect(table).toHaveAttribute("aria-rowcount", "250001");
    expect(await table.getByRole("row").count()).toBeLessThan(30);

    await table.locator("tbody button").first().focus();
    for (let press = 0; press < 16; press++) {
        await page.keyboard.press("Tab");
        await waitForFrame(page);
    }
    await expect(table.locator("[aria-rowindex='18'] button")).toBeFocused();

    const scroller = page.getByRole("region", { name: "Matchups" });
    await scroller.evaluate((element) => element.scrollTo(0, 1e8));
    const lastRow = table.locator("[aria-rowindex='250001']");
    await expect(lastRow).toBeInViewport();
    await expect(lastRow).toContainText("T499");
    // The last row is clear of the space that the drawn table reserves for a horizontal scroll bar.
    const [rowBox, scrollerBox] = [await lastRow.boundingBox(), await scroller.boundingBox()];
    expect(scrollerBox.y + scrollerBox.height - (rowBox.y + rowBox.height)).toBeGreaterThanOrEqual(9);
});
