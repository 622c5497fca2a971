// What a new user sees: the welcome banner and the gallery of examples.
import { getWorld, moveSelectionEast, smallViewport } from "./support/page-helpers.ts";
import { expect, getButton, getLink, openPlayground, pressButton, test } from "./support/playground.ts";

test.use({ viewport: smallViewport });

const getWelcome = (page) => page.getByRole("group", { name: "Welcome" });
const getCards = (page) => page.getByRole("group", { name: "Examples" }).getByRole("button");

test("the welcome names the games, stays through an edit, and can be hidden", async ({ page }) => {
    await openPlayground(page);
    await expect(getWelcome(page)).toContainText("Tiberian Sun (TS), Red Alert 2 (RA2) and Yuri's Revenge (YR)");
    await expect(getWelcome(page)).toContainText("dashed circle");
    const box = await getWorld(page).boundingBox();
    await moveSelectionEast(page);
    expect(await getWorld(page).boundingBox()).toEqual(box);

    await pressButton(page, "The Sentinel");
    await expect(getWelcome(page)).toContainText("The Sentinel");
    await pressButton(page, "Hide the introduction");
    await expect(getWelcome(page)).toHaveCount(0);
});

test("a shared scene has no welcome", async ({ page }) => {
    await openPlayground(page, "#sentinel/1442");
    await expect(getWorld(page)).toBeVisible();
    await expect(getWelcome(page)).toHaveCount(0);
});

test("the gallery filters by every word typed, and opens a card", async ({ page }) => {
    await openPlayground(page);
    await pressButton(page, "Examples");
    expect(await getCards(page).count()).toBeGreaterThanOrEqual(48);
    await page.keyboard.type("FLAT yuri");
    await expect(getCards(page).first()).toHaveAccessibleName("Is Yuri's Revenge flat?");
    expect(await getCards(page).count()).toBeLessThan(4);
    await page.keyboard.press("Enter");
    await expect(getWorld(page)).toBeVisible();
    expect(await getLink(page)).toMatch(/#example\/is-yr-flat$/);

    await pressButton(page, "Examples");
    await page.keyboard.type("zzz");
    await expect(page.getByRole("group", { name: "Examples" })).toContainText("No example matches “zzz”.");
    await page.keyboard.press("Escape");
    await expect(getButton(page, "Examples")).toBeFocused();

    await pressButton(page, "Examples");
    await getCards(page).last().click();
    await expect(getButton(page, "The Sentinel")).toHaveAttribute("aria-pressed", "true");
});

test("one click opens the directory chooser, and one plans a route", async ({ page }) => {
    await openPlayground(page);
    const chooser = page.waitForEvent("filechooser");
    await pressButton(page, "Open a mod");
    expect(await (await chooser).element().evaluate((input) => input.webkitdirectory)).toBe(true);
    await pressButton(page, "Plan a Sentinel route");
    await expect(page.locator("#readouts")).toContainText("This route wins", { timeout: 90_000 });
});
