// Scene files, exports, and names that must stay text.

import {
    downloadFile,
    getAlert,
    getHistoryLength,
    moveSelectionEast,
    openFiles,
    smallViewport,
} from "./support/page-helpers.ts";
import { enterValue, expect, getScene, openPlayground, pressButton, test } from "./support/playground.ts";

test.use({ viewport: smallViewport });

test("a saved scene opens again, and a damaged one changes nothing", async ({ page }) => {
    await openPlayground(page);
    await moveSelectionEast(page);
    const expected = await getScene(page);
    await pressButton(page, "Files");
    const file = await downloadFile(page, "Save scene");
    expect(file.name).toMatch(/\.json$/);
    await pressButton(page, "Close");
    await moveSelectionEast(page);

    const length = await getHistoryLength(page);
    await openFiles(page, { ...file, mimeType: "application/json" });
    await expect.poll(() => getScene(page)).toEqual(expected);
    await openFiles(page, {
        name: "<b>half</b>.json",
        mimeType: "application/json",
        buffer: file.buffer.subarray(0, 200),
    });
    await expect(getAlert(page)).toContainText("<b>half</b>.json cannot be opened");
    expect(await getScene(page)).toEqual(expected);
    expect(await getHistoryLength(page)).toBe(length + 1);
});

test("the view downloads as PNG and the map as CSV", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Files");
    const { buffer } = await downloadFile(page, "View as PNG");
    const { width, height } = smallViewport;
    expect([buffer.toString("latin1", 1, 4), buffer.readUInt32BE(16), buffer.readUInt32BE(20)]).toEqual([
        "PNG",
        width,
        height,
    ]);
    // A blank picture would pack into much less.
    expect(buffer.length).toBeGreaterThan(20_000);

    const csv = await downloadFile(page, "Map as CSV");
    const rows = csv.buffer.toString().trim().split("\r\n");
    expect(rows.length).toBeGreaterThan(100);
    await page.locator("#readouts").focus();
    await page.getByText("Map as a table").click();
    await expect(page.locator("#readouts details tr")).toHaveCount(rows.length);
});

test("names and captions that look like markup stay text", async ({ page }) => {
    const markupText = '=1+1 <img src=x> %s##"Танк 戦車';
    await openPlayground(page, "#example/255");
    const named = await getScene(page);
    named.document.objects[0].name = markupText;
    expect(await page.evaluate((json) => window.leptoscope.load(json), JSON.stringify(named))).toEqual({ ok: true });
    await expect(page.locator("#readouts")).toContainText(markupText);

    await pressButton(page, "Share");
    await enterValue(page, "Caption", markupText);
    await expect(page.getByRole("group", { name: "Caption" })).toHaveText(markupText);
    await expect(page.locator("img")).toHaveCount(0);
    const snippet = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
    const tags = await page.evaluate(
        (html) =>
            [...new DOMParser().parseFromString(html, "text/html").body.querySelectorAll("*")].map(
                (tag) => tag.localName,
            ),
        snippet,
    );
    expect(tags).toEqual(["iframe"]);
});
