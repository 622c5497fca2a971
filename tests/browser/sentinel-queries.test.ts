// A player's queries, made with the mouse and the keyboard.
import {
    clickAt,
    enterValue,
    expect,
    getFieldValue,
    getReadout,
    getReadouts,
    getScene,
    openPlayground,
    pressButton,
    selectOption,
    test,
} from "./support/playground.ts";

const getFirstAnswer = async (page) => (await getReadouts(page))[0].answer;

test("0042: where can the tower's top be hit from with the fewest boulders? @journey", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await enterValue(page, "Landscape", "42");
    await pressButton(page, "Route");
    await expect(page.locator("#readouts")).toContainText(
        "The tower's top on (21, 3) can be hit with 1 boulder, from (20, 3), (21, 4), (30, 12) and 5 others.",
    );
    await pressButton(page, "Top-down");
    await clickAt(page, [30.5, 12.5]);
    expect(await getFirstAnswer(page)).toBe("The tower's top on (21, 3) can be hit from (30, 12) with 1 boulder.");

    // The aim that it gives does hit, once the robot is really there.
    const tile = await getReadout(page, "tile");
    const settings = `${getFieldValue(tile, "Pan, tilt")} ${getFieldValue(tile, "Sights")}`.match(/-?\d+/g);
    await enterValue(page, "Stands on", "30, 12");
    await pressButton(page, "Boulders under the player: more");
    await pressButton(page, "Gaze");
    for (const [index, name] of ["Pan", "Tilt", "Sights across", "Sights up"].entries())
        await enterValue(page, name, settings[index]);
    expect(await getFirstAnswer(page)).toMatch(/^Hits: .* the tower's top on \(21, 3\)/);
});

test("0013: the next move is one that the game allows", async ({ page }) => {
    await openPlayground(page, "#sentinel/0013");
    await pressButton(page, "Route");
    await pressButton(page, "In reach now");
    const [, boulderCount, tile, cost] = (await getFirstAnswer(page)).match(
        /^A robot on (\d+) boulders? on \((.*?)\) costs (\d+) of your 10 energy/,
    );
    await pressButton(page, "Game");
    await selectOption(page, "Pace", "30: with a mouse");
    await enterValue(page, "Target tile", tile);
    for (let count = 0; count < Number(boulderCount); ++count) await pressButton(page, "Boulder");
    await pressButton(page, "Robot");
    await pressButton(page, "Transfer");
    expect(await getFirstAnswer(page)).toContain(`Energy ${10 - Number(cost)}.`);
});

test("picking the tower leaves the player's boulder stepper to the player", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await selectOption(page, "Object", "Tower (12, 4)");
    await pressButton(page, "Boulders under the player: more");
    expect((await getReadout(page, "sight")).answer).toContain("From (8, 17) on 1 boulder");

    await pressButton(page, "Visible now");
    await pressButton(page, "Imagine boulders: more");
    await expect(page.getByRole("textbox", { name: "Boulders under the player" })).toHaveCount(0);
    await pressButton(page, "Make it real");
    await expect(page.getByRole("textbox", { name: "Boulders under the player" })).toHaveValue("2");
});

test("playback stops when the player is first watched", async ({ page }) => {
    await openPlayground(page, "#example/first-watched");
    await pressButton(page, "Play");
    await expect.poll(async () => (await getScene(page)).view.frame, { timeout: 30_000 }).toBe(619);
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
    await pressButton(page, "Play");
    await expect.poll(async () => (await getScene(page)).view.frame).toBeGreaterThan(619);
});

test("the chosen machine's secret code is remembered", async ({ page }) => {
    await openPlayground(page, "#sentinel/0042");
    await selectOption(page, "Machine", "Amiga");
    await openPlayground(page, "?again#sentinel/0000");
    expect((await getReadout(page, "landscape")).answer).toBe("Landscape 0000 has the Amiga secret code 68515374.");
});

test("0013: when is the player first watched?", async ({ page }) => {
    await openPlayground(page, "#sentinel/0013");
    await pressButton(page, "Watchers");
    expect(await getFirstAnswer(page)).toBe(
        "The player on (2, 27) is first watched at frame 619 (12.38 s), fully exposed, by the sentry on (7, 28).",
    );
    await selectOption(page, "Map shows", "Sentry (7, 28)");
    await enterValue(page, "Frame", 618);
    expect((await getReadout(page, "timeline")).answer).toContain("no watcher has chosen a robot");
    await pressButton(page, "Next turn");
    expect((await getReadout(page, "timeline")).answer).toBe(
        "At frame 619 (12.38 s), the sentry on (7, 28) has chosen the player on (2, 27).",
    );
});

test("the timeline plays, and is scrubbed on its plot", async ({ page }) => {
    await openPlayground(page, "#example/first-watched");
    const frame = async () => (await getScene(page)).view.frame;
    await pressButton(page, "Play");
    await expect.poll(frame).toBeGreaterThan(0);
    const plot = await page.getByRole("group", { name: "Plot" }).boundingBox();
    await page.mouse.move(plot.x + plot.width / 2, plot.y + plot.height - 35);
    await page.mouse.down();
    await expect.poll(frame).toBeGreaterThan(3500);
    await page.mouse.up();
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("0000: why does (8, 16) vanish at five boulders?", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Visible now");
    await pressButton(page, "Top-down");
    await clickAt(page, [8.5, 16.5]);
    for (let boulders = 1; boulders <= 4; ++boulders) await pressButton(page, "Imagine boulders: more");
    expect(await getFirstAnswer(page)).toBe("(8, 16) can be hit from (8, 17) on 4 boulders.");
    await pressButton(page, "Imagine boulders: more");
    expect(await getFirstAnswer(page)).toBe(
        "(8, 16) is hidden from (8, 17) on 5 boulders: it lies below the lowest pitch, -64.95°.",
    );
});

test("why does this gaze hit or miss?", async ({ page }) => {
    await openPlayground(page, "#sentinel/0000");
    await pressButton(page, "Top-down");
    await pressButton(page, "Aim");
    await clickAt(page, [8.5, 12.5]);
    expect(await getFirstAnswer(page)).toMatch(/^Hits: .* \(8, 12\)/);
    await enterValue(page, "Yaw", 19744);
    await enterValue(page, "Pitch", 0);
    expect(await getFirstAnswer(page)).toContain("below the ground of (22, 12), but level");
    await page.getByRole("checkbox", { name: "May rise" }).click();
    expect(await getFirstAnswer(page)).toMatch(/^Hits: .* \(22, 12\)/);
});
