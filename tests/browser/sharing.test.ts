// Share's snippets, the clipboard, and exports.
import {
    downloadFile,
    getWorld,
    moveSelectionEast,
    openFiles,
    reloadPage,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import {
    enterValue,
    expect,
    getLink,
    getReadouts,
    getScene,
    openPlayground,
    pressButton,
    selectOption,
    test,
} from "./support/playground.ts";

test.use({ viewport: smallViewport, permissions: ["clipboard-read", "clipboard-write"] });

const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("every snippet opens when it is pasted", async ({ page }) => {
    await openPlayground(page, tankScene);
    await moveSelectionEast(page);
    const expected = await getScene(page);
    for (const label of ["Link", "Markdown", "BBCode", "Wiki link", "Embed code"]) {
        await pressButton(page, "Share");
        await pressButton(page, `Copy ${label}`);
        await expect(page.getByRole("status")).toContainText(`${label} copied`);
        await page.evaluate(() => window.leptoscope.load("#example/255"));
        await getWorld(page).focus();
        await page.keyboard.press("Control+v");
        await expect.poll(() => getScene(page), label).toEqual(expected);
    }
});

test.describe(() => {
    test.use({ viewport: { width: 1000, height: 640 } });

    test("Ctrl+C copies the link after a field has had the focus, and says what it omits", async ({ page }) => {
        await openPlayground(page, "#example/downhill");
        await enterValue(page, "Range", 7);
        await page.keyboard.press("Control+c");
        await expect.poll(() => readClipboard(page)).toBe(await getLink(page));

        await openFiles(page, "tests/fixtures/westwood/rules.ini");
        await expect(page).toHaveURL(/#local$/);
        await page.getByRole("textbox", { name: "Range", exact: true }).focus();
        await getWorld(page).focus();
        await page.keyboard.press("Control+c");
        await expect(page.getByRole("status")).toContainText(/Link copied\..*files/);

        // A link has no files, so an embed cannot be pinned to an answer about them.
        const titles = Object.fromEntries((await getReadouts(page)).map(({ id, title }) => [id, title]));
        await pressButton(page, "Share");
        const choices = await page
            .getByRole("combobox", { name: "Pinned answer" })
            .getByRole("option")
            .allTextContents();
        expect(choices).toContain(titles.range);
        expect(titles.files).toBeDefined();
        expect(choices).not.toContain(titles.files);
    });
});

test("the CSV dialect is remembered", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Files");
    await selectOption(page, "CSV separator", "Semicolon");
    await reloadPage(page);
    await pressButton(page, "Files");
    const { buffer } = await downloadFile(page, "Map as CSV");
    expect(buffer.toString().split("\r\n")[1]).toMatch(/^\d+;\d+;/);
});
