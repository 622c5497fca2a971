// Occupants, transports and range effects; the tooltip of a tap; and opening or sharing an analysis of imported files.
import { getWorld } from "./support/page-helpers.ts";
import {
    clickAt,
    expect,
    getLink,
    getReadout,
    locatePoint,
    openLinkInNewContext,
    pressButton,
    selectOption,
    test,
    waitForFrame,
} from "./support/playground.ts";
import {
    createTextFile,
    dropFiles,
    editFixture,
    getAnswer,
    getObjects,
    getTileCenter,
    getVerdict,
    modFiles,
    openWithFiles,
    placeType,
    readField,
    searchOption,
    toggleCheckbox,
} from "./support/westwood.ts";

const stateRules = createTextFile(
    "rulesmd.ini",
    `[AudioVisual]
Gravity=6
[CombatDamage]
OccupyWeaponRange=5
OpenToppedRangeBonus=2
[InfantryTypes]
1=RIFLEMAN
[VehicleTypes]
1=WAGON
2=LORRY
[BuildingTypes]
1=COTTAGE
[AttachEffectTypes]
1=Scope
[Scope]
Duration=-1
WeaponRange.Multiplier=1.5
[RIFLEMAN]
Primary=Rifle
OccupyWeapon=Rifle
Occupier=yes
[WAGON]
OpenTopped=yes
Passengers=5
OpenTopped.RangeBonus=3
[LORRY]
Armor=light
[COTTAGE]
CanBeOccupied=yes
CanOccupyFire=yes
MaxNumberOccupants=5
[Rifle]
Damage=10
Range=4
Projectile=Bullet
Warhead=Ball
[Bullet]
Inviso=yes
[Ball]
Verses=100%,100%,100%,100%,100%,100%,100%,100%,100%,100%,100%
`,
);
const stateArt = createTextFile("artmd.ini", "[COTTAGE]\nFoundation=1x1\n");

/** Places the attacker and a lorry three cells apart on flat ground, and shows the attacker's fields. */
async function openPair(page, attackerType) {
    await openWithFiles(page, [stateRules, stateArt]);
    await placeType(page, attackerType, getTileCenter(20, 23));
    await placeType(page, "lorry", getTileCenter(17, 23));
    await pressButton(page, "Attacker");
}

const getMargin = async (page) => Number.parseInt(await readField(page, "range", "Margin"), 10);

test("a transport and a range effect each add what the rules give", async ({ page }) => {
    await openPair(page, "rifleman");
    const baseMargin = await getMargin(page);
    await toggleCheckbox(page, "In an open-topped transport");
    expect(await getMargin(page)).toBe(baseMargin + 2 * 256);
    const transport = page.getByRole("combobox", { name: "Transport", exact: true });
    await transport.selectOption({ index: 1 });
    expect(await getMargin(page)).toBe(baseMargin + 3 * 256);
    await transport.selectOption("None");
    await toggleCheckbox(page, "In an open-topped transport");
    expect(await getMargin(page)).toBe(baseMargin);

    await pressButton(page, "Range effects");
    await selectOption(page, "Scope", "Yes");
    // Range=4 times 1.5 is two cells more.
    expect(await getMargin(page)).toBe(baseMargin + 2 * 256);
});

test("an empty building fires once it has an occupant", async ({ page }) => {
    await openPair(page, "cottage");
    expect(await getVerdict(page)).not.toContain("In range");
    await page.getByRole("combobox", { name: "Occupant", exact: true }).selectOption({ index: 1 });
    expect(await getVerdict(page)).toContain("In range");
});

test("a row of What changed opens its pair", async ({ page }) => {
    await openWithFiles(page, modFiles);
    await dropFiles(page, [editFixture("weapons.ini", "Range=9", "Range=4.5")]);
    await pressButton(page, "What changed");
    const rows = page.getByRole("table", { name: "Matchup changes" }).getByRole("row");
    await rows
        .filter({ hasText: /^MORTARLANCER/ })
        .first()
        .getByRole("button")
        .click();
    await expect.poll(async () => (await getObjects(page)).map(({ type }) => type)).toEqual(["MORTAR", "LANCER"]);
    await expect(getWorld(page)).toBeVisible();
});

test("the coverage of an imported map opens from its link to the same answer", async ({ page }) => {
    await openWithFiles(page, modFiles);
    await pressButton(page, "Coverage");
    await searchOption(page, "Target type", "truck");
    await clickAt(page, getTileCenter(23, 11));
    expect(await getLink(page)).not.toContain("#local");
    const other = await openLinkInNewContext(page);
    expect(await getAnswer(other, "coverage")).toBe(await getAnswer(page, "coverage"));
    expect(await readField(other, "coverage", "Cell (23, 11)")).toMatch(/^[1-9]\d* can fire/);
    expect((await getReadout(other, "coverage")).facts).toEqual((await getReadout(page, "coverage")).facts);
    await other.context().close();
});

test.describe("on a touch screen", () => {
    test.use({ hasTouch: true, viewport: { width: 720, height: 480 } });

    /** The tooltip is the only large area of near-black pixels in the light theme's viewport. */
    async function countDarkPixels(page) {
        await waitForFrame(page);
        const image = await page.screenshot({ clip: await getWorld(page).boundingBox() });
        return page.evaluate(async (base64) => {
            const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
            const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
            context.drawImage(bitmap, 0, 0);
            const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
            return data.filter((red, index) => index % 4 === 0 && red < 45 && data[index + 2] < 60).length;
        }, image.toString("base64"));
    }

    test("a tapped object keeps its tooltip until the next tap", async ({ page }) => {
        const tapAt = async (point) => {
            const { x, y } = await locatePoint(page, point);
            await page.touchscreen.tap(x, y);
        };
        await openWithFiles(page, modFiles);
        await tapAt([27.5, 13.5]);
        const countWithTooltip = await countDarkPixels(page);
        await tapAt(getTileCenter(20, 20));
        expect(countWithTooltip - (await countDarkPixels(page))).toBeGreaterThan(1500);
    });
});
