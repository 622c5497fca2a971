// Drives the playground as a user would, with real input.
import { test as base, expect } from "@playwright/test";

/** Any uncaught error fails the test. */
export const test = base.extend({
    page: async ({ page }, use) => {
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
        await use(page);
        expect(errors).toEqual([]);
    },
});
export { expect };

/** `url` is a fragment, a query with a fragment, or a whole link. */
export async function openPlayground(page, url = "") {
    await page.goto(url.startsWith("http") ? url : `./${url}`);
    await waitUntilReady(page);
}

export const waitUntilReady = (page) => page.waitForFunction(() => window.leptoscope !== undefined);

/** Waits until what has happened so far is on screen. */
export const waitForFrame = (page) =>
    page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export const getScene = async (page) => JSON.parse(await page.evaluate(() => window.leptoscope.scene()));
export const getLink = (page) => page.evaluate(() => window.leptoscope.link());
export const getReadouts = (page) => page.evaluate(() => window.leptoscope.readouts());
export const getReadout = async (page, id) => (await getReadouts(page)).find((entry) => entry.id === id);

/** The value of a line among a readout's facts or working. */
export const getFieldValue = (entry, label) =>
    [...entry.facts, ...entry.working].find((line) => line.label === label)?.value;

/** `point` is [x, y] on the ground or [x, y, height], in tiles. */
export async function locatePoint(page, point) {
    await waitForFrame(page);
    return page.evaluate((coordinates) => window.leptoscope.locate(...coordinates), point);
}

export async function clickAt(page, point) {
    const { x, y } = await locatePoint(page, point);
    await page.mouse.click(x, y);
}

export async function dragBetween(page, from, to) {
    const [start, end] = [await locatePoint(page, from), await locatePoint(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
}

export const getButton = (page, name) => page.getByRole("button", { name, exact: true });
export const pressButton = (page, name) => getButton(page, name).click();
export const selectOption = (page, name, label) =>
    page.getByRole("combobox", { name, exact: true }).selectOption({ label });

export async function enterValue(page, name, value) {
    await page.getByRole("textbox", { name, exact: true }).click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(String(value));
    await page.keyboard.press("Enter");
}

/** Opens the page's link in a browser that has seen nothing. */
export async function openLinkInNewContext(page) {
    const context = await page.context().browser().newContext();
    const other = await context.newPage();
    await openPlayground(other, await getLink(page));
    return other;
}
