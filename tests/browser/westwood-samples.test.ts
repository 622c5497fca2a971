// Whole mods and real maps from the directory that LEPTOSCOPE_SAMPLES names. Skipped if it is not set.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { openDirectory } from "./support/page-helpers.ts";
import {
    clickAt,
    expect,
    getButton,
    getReadout,
    getScene,
    openPlayground,
    pressButton,
    test,
} from "./support/playground.ts";
import {
    dropFiles,
    getTableRows,
    getTileCenter,
    getVerdict,
    openWithFiles,
    placeType,
    submitSearch,
    toggleCheckbox,
} from "./support/westwood.ts";

const samplesDirectory = process.env.LEPTOSCOPE_SAMPLES ?? "";
test.skip(samplesDirectory === "", "LEPTOSCOPE_SAMPLES is not set");

const readSample = (path) => ({ name: basename(path), buffer: readFileSync(join(samplesDirectory, path)) });

for (const [directory, expectedGame, expectedRulesPath] of [
    ["mods/ts-rubicon", "ts", "INI/Base/rules.ini"],
    ["mods/yr-modding-base", "yr", "rulesst.ini"],
    ["mods/yr-xtreme", "yr", "rulesmd.ini"],
    ["archives/yr-redux", "yr", "expandmd09.mix/rulesmd.ini"],
]) {
    test(`${directory} opens as a directory, and lists its main rules`, async ({ page }) => {
        await openPlayground(page, "#westwood");
        await openDirectory(page, join(samplesDirectory, directory));
        await pressButton(page, "Options");
        expect((await getScene(page)).document.game).toBe(expectedGame);
        await expect(page.getByText(new RegExp(`^\\d+\\. (.*/)?${expectedRulesPath}: `))).toBeAttached();
    });
}

test("on sov09u, a Prism Tank has a cell from which it hits a Prism Tower unanswered", async ({ page }) => {
    await openWithFiles(page, ["ra2-ghg/rules.ini", "ra2-ghg/art.ini", "maps/sov09u.map"].map(readSample));
    await submitSearch(page, "62,62");
    await pressButton(page, "Coverage");
    await toggleCheckbox(page, "Americans");
    await clickAt(page, getTileCenter(70, 62));
    await expect(getButton(page, "Prism Cannon at (74, 62)")).toBeAttached();
    // The Patriot at (66, 62) is four cells away, but cannot fire on the ground.
    await expect(page.getByRole("button", { name: /at \(66, 62\)/ })).toHaveCount(0);

    await placeType(page, "SREF", getTileCenter(58, 73));
    await submitSearch(page, "americans ATESLA");
    await pressButton(page, "Safe cells");
    expect((await getReadout(page, "safe_positions")).answer).toMatch(/^It can fire unanswered from [1-9]/);
    await pressButton(page, "Move it there");
    await pressButton(page, "Range");
    expect(await getVerdict(page)).toContain("In range");
    await pressButton(page, "Swap");
    expect(await getVerdict(page)).toContain("Too far");
});

test("shortening the Prism Tank's Range flips its matchup with the Prism Tower", async ({ page }) => {
    const rules = readSample("ra2-ghg/rules.ini");
    await openWithFiles(page, [rules, readSample("ra2-ghg/art.ini")]);
    const editedRules = rules.buffer.toString("latin1").replace(/(^\[Comet\][^[]*?^Range=)10/m, "$17");
    await dropFiles(page, [{ name: rules.name, buffer: Buffer.from(editedRules, "latin1") }]);
    await pressButton(page, "What changed");
    await page.getByLabel("Find a type, key or file").fill("SREF ATESLA");
    await expect
        .poll(async () => (await getTableRows(page, "Matchup changes")).map((cells) => cells.slice(0, 5).join("|")))
        .toContain("SREF|ATESLA|Yes|Attacker outranges|Defender outranges");
});

test("a directory's game option is read only once it is switched on", async ({ page }) => {
    await openPlayground(page, "#westwood");
    await openDirectory(page, join(samplesDirectory, "mods/ts-rubicon"));
    await pressButton(page, "Options");
    const optionalFiles = page.getByText(/^\d+\. INI\/(Game Options|Map Code)\//);
    await expect(optionalFiles).toHaveCount(0);
    await page.getByRole("button", { name: /^Game options/ }).click();
    await page.getByRole("group", { name: "Files" }).getByRole("checkbox", { checked: false }).first().click();
    await expect(optionalFiles).toHaveCount(1);
});
