// Helpers for the tests of Westwood's world.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { clickAt, getFieldValue, getReadout, getScene, openPlayground, pressButton } from "./playground.ts";

/** The center of a 256-lepton square, which equals a cell from cell 1 upward. */
export const getTileCenter = (x, y) => [x + 0.5, y + 0.5];

export async function placeObject(page, kind, x, y) {
    await pressButton(page, "Place");
    await pressButton(page, kind);
    await clickAt(page, getTileCenter(x, y));
    await pressButton(page, "Select");
}

export const toggleCheckbox = (page, name) => page.getByRole("checkbox", { name, exact: true }).click();
export const getObjects = async (page) => (await getScene(page)).document.objects;
export const getAnswer = async (page, id) => (await getReadout(page, id)).answer;
export const readField = async (page, id, label) => getFieldValue(await getReadout(page, id), label);

/** Part of one row of a layer of the terrain, as the digits of a scene file. */
export async function getLayerRow(page, name, y, firstX, lastX) {
    const { terrain } = (await getScene(page)).document;
    return terrain[name]?.[y - terrain.y].slice(firstX - terrain.x, lastX - terrain.x + 1);
}

export const getVerdict = async (page) => (await getReadout(page, "range"))?.answer;
export const getSearchBox = (page) => page.getByLabel("Search", { exact: true });

/** Types `query` in the search box, and takes the first match. */
export async function submitSearch(page, query) {
    await getSearchBox(page).fill(query);
    await page.keyboard.press("Enter");
    await expect(getSearchBox(page)).toHaveValue("");
}

export async function placeType(page, query, point) {
    await submitSearch(page, query);
    await clickAt(page, point);
}

/** Types `query` in a searchable list, which takes the best match. */
export async function searchOption(page, name, query) {
    await page.getByRole("combobox", { name, exact: true }).fill(query);
    await page.keyboard.press("Enter");
}

export const readFixture = (name) => ({
    name,
    buffer: readFileSync(new URL(`../../fixtures/westwood/${name}`, import.meta.url)),
});
export const createTextFile = (name, text) => ({ name, buffer: Buffer.from(text) });
export const editFixture = (name, from, to) =>
    createTextFile(name, readFixture(name).buffer.toString().replace(from, to));
export const modFiles = ["ridge.map", "art.ini", "projectiles.ini", "weapons.ini", "rules.ini"].map(readFixture);

export async function dropFiles(page, files) {
    const dataTransfer = await page.evaluateHandle(
        (encodedFiles) => {
            const transfer = new DataTransfer();
            for (const [name, base64] of encodedFiles) {
                transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
            }
            return transfer;
        },
        files.map(({ name, buffer }) => [name, buffer.toString("base64")]),
    );
    await page.locator("body").dispatchEvent("drop", { dataTransfer });
}

export async function openWithFiles(page, files) {
    await openPlayground(page, "#westwood");
    await dropFiles(page, files);
    await expect(page.getByRole("button", { name: "Your mod" })).toBeAttached();
}

// Range=5 from four levels up at a 4x4 building: 1280 + 659 + 512 = 2451 leptons, against a distance of 2219.
export const expectedRidgeVerdict = "In range, with 232 leptons to spare";

export async function openWithLancerOnRidge(page) {
    await openWithFiles(page, modFiles);
    await placeType(page, "lancer", [16.5, 20.5]);
    await clickAt(page, [25, 21]);
}

/** The text of the cells of a data table's rendered rows. */
export const getTableRows = (page, name) =>
    page
        .getByRole("table", { name, exact: true })
        .evaluate((table) => [...table.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent)));
