// Keyboards, screen readers, and the answers as text.
import AxeBuilder from "@axe-core/playwright";
import {
    getTankCell,
    getTankPoint,
    getWorld,
    moveSelectionEast,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import {
    expect,
    getButton,
    getLink,
    getReadouts,
    getScene,
    locatePoint,
    openPlayground,
    pressButton,
    test,
} from "./support/playground.ts";

test.use({ viewport: smallViewport });

async function pressKeys(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, target) {
    for (let pressCount = 0; pressCount < 80; pressCount++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
}

test("the answers are text from the start, and open as a panel", { tag: "@journey" }, async ({ page }) => {
    await openPlayground(page);
    const panel = page.locator("#readouts");
    const text = await panel.textContent();
    for (const { answer } of await getReadouts(page)) expect(text).toContain(answer);

    await pressButton(page, "Help");
    await pressButton(page, "Answers as text");
    const { x, y, width, height } = await panel.getByRole("heading").first().boundingBox();
    await page.mouse.move(x + 1, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 1, y + height / 2, { steps: 2 });
    await page.mouse.up();
    expect(await page.evaluate(() => String(getSelection()).trim())).toBe((await getReadouts(page))[0].title);
    await panel.getByText("Map as a table").click();
    await expect(panel.locator("details tr").nth(20)).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(getWorld(page)).toBeFocused();

    // This overlay is sampled more finely than its cells.
    await page.evaluate(() => window.leptoscope.load("#example/downhill"));
    await expect(panel.locator("details caption")).toHaveText("Reach on the ground");
});

test("the text keeps up with a drag, and only the outcome is announced", async ({ page }) => {
    await openPlayground(page, "#example/255");
    await page.evaluate(() => {
        const region = document.querySelector("#readouts [aria-live=polite]");
        window.announcements = [];
        new MutationObserver(() => region.textContent && window.announcements.push(region.textContent)).observe(
            region,
            {
                childList: true,
            },
        );
        for (let press = 0; press < 5; press++) document.querySelector("[aria-label='Δx: more']").click();
    });
    const [{ title, answer }] = await getReadouts(page);
    await expect.poll(() => page.evaluate(() => window.announcements)).toEqual([`${title}: ${answer}`]);

    await page.evaluate((fragment) => window.leptoscope.load(fragment), tankScene);
    const [from, to] = [await locatePoint(page, getTankPoint()), await locatePoint(page, getTankPoint(16, 17))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await expect(page.locator("#readouts")).toContainText("In cell (16, 17)");
});

test("axe finds nothing in either world, with any sheet open", async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 900, height: 560 });
    await openPlayground(page);
    const runAudit = async (state) => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
            .soft(
                violations.map(({ id, nodes }) => [id, nodes[0].html]),
                state,
            )
            .toEqual([]);
    };
    for (const name of ["Westwood", "Examples", "Files", "Share", "Help", "Answers as text"]) {
        await pressButton(page, name);
        await runAudit(name);
    }
    await pressKeys(page, "Escape", "Escape");
    await page.emulateMedia({ colorScheme: "dark" });
    await pressButton(page, "The Sentinel");
    await runAudit("The Sentinel");
    await page.locator("#readouts").focus();
    await runAudit("The Sentinel's answers as text");
});

test("zoomed to 400%, the page scrolls to the answer and still follows the mouse", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 200 });
    await openPlayground(page, tankScene);
    const inspector = page.getByRole("group", { name: "Inspector" });
    await inspector.scrollIntoViewIfNeeded();
    await expect(inspector).toBeInViewport({ ratio: 0.9 });
    expect((await inspector.boundingBox()).height).toBeGreaterThan(100);

    await page.evaluate(() => scrollTo(0, 100));
    const [from, to] = [await locatePoint(page, getTankPoint()), await locatePoint(page, getTankPoint(16, 17))];
    await page.mouse.move(from.x, from.y - 100);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y - 100, { steps: 3 });
    await page.mouse.up();
    expect(await getTankCell(page)).toEqual([16, 17]);
});

test("copy, paste, undo and redo work with Ctrl and with Cmd", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openPlayground(page, tankScene);
    for (const command of ["Control", "Meta"]) {
        await moveSelectionEast(page);
        const [copiedScene, cell] = [await getScene(page), await getTankCell(page)];
        await pressKeys(page, `${command}+c`);
        await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(await getLink(page));
        await pressKeys(page, `${command}+z`);
        expect(await getTankCell(page)).toEqual([cell[0] - 1, 16]);
        await pressKeys(page, `${command}+Shift+Z`);
        expect(await getTankCell(page)).toEqual(cell);
        await moveSelectionEast(page);
        await pressKeys(page, `${command}+v`);
        await expect.poll(() => getScene(page)).toEqual(copiedScene);
    }
});

test("the browser keeps its own shortcuts", async ({ page }) => {
    await page.addInitScript(() => {
        window.keys = [];
        addEventListener("keydown", (event) => window.keys.push(event), { capture: true });
    });
    await openPlayground(page, tankScene);
    await getWorld(page).focus();
    const letters = ["l", "f", "d", "s", "1", "=", "-", "0", "Shift+C"];
    await pressKeys(page, ...letters.flatMap((key) => [`Control+${key}`, `Meta+${key}`]));
    await pressKeys(page, "Alt+d", "Alt+2", "Alt+ArrowRight", "Meta+y", "F6", "F12", "]");
    const handledKeys = await page.evaluate(() =>
        window.keys.filter((event) => event.defaultPrevented).map(({ key }) => key),
    );
    expect(handledKeys).toEqual(["]"]);
});

test("Tab enters and leaves the world with a visible ring, and ? shows the keys", async ({ page }) => {
    await openPlayground(page, tankScene);
    await tabTo(page, getWorld(page));
    await expect(getWorld(page)).toHaveCSS("outline-style", "solid");
    await pressKeys(page, "Tab");
    await expect(getWorld(page)).not.toBeFocused();
    await pressKeys(page, "Shift+Tab");
    await expect(getWorld(page)).toBeFocused();
    await pressKeys(page, "?");
    await expect(page.getByRole("group", { name: "Help" })).toContainText("Move the cursor");
    await pressKeys(page, "Escape");
    await expect(getButton(page, "Help")).toBeFocused();
});

test("the keyboard alone builds, turns, reads and shares, in both worlds", { tag: "@journey" }, async ({ page }) => {
    await openPlayground(page, "#example/blank");
    await tabTo(page, getWorld(page));
    await pressKeys(page, "2", "ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter", "1", "]");
    const [first, second] = (await getScene(page)).document.objects;
    expect(second.x - first.x).toBe(512);
    expect(second.facing).not.toEqual(first.facing);
    await expect(page.locator("#readouts")).toContainText("512 leptons");

    await page.evaluate(() => window.leptoscope.load("#sentinel/0000"));
    const getObjects = async () => (await getScene(page)).document.objects;
    const before = await getObjects();
    // The cursor appears on the player, at (8, 17). Lifting it puts a boulder beneath.
    await pressKeys(page, "ArrowUp", "]", "PageUp");
    const stack = (await getObjects()).filter(({ x, z }) => x === 8 && z === 17);
    expect(stack.map(({ kind }) => kind).sort()).toEqual(["boulder", "robot"]);
    expect(stack.find(({ kind }) => kind === "robot").facing).not.toBe(
        before.find(({ kind }) => kind === "robot").facing,
    );
    await pressKeys(page, "ArrowUp", "Enter");
    await expect(page.locator("#announcement")).not.toBeEmpty();

    while (!(await getButton(page, "Share").evaluate((share) => share === document.activeElement)))
        await pressKeys(page, "Shift+Tab");
    await pressKeys(page, "Enter");
    await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(await getLink(page));
});
