// After seeded random edits, imports, navigation and reloads, every edited state that was left can be opened again.
import { readFileSync } from "node:fs";
import {
    getDeleteButtons,
    getWorld,
    navigateToFragment,
    openFiles,
    openRecentScene,
    reloadPage,
    smallViewport,
} from "./support/page-helpers.ts";
import { expect, getButton, getScene, openPlayground, pressButton, test } from "./support/playground.ts";

test.use({ viewport: smallViewport });

const seed = Number(process.env.LEPTOSCOPE_SEED ?? 11);
const actionCount = 36;
const links = ["#example/no-target", "#example/255", "#example/downhill", "#sentinel/0042", "#sentinel/0200"];

/** Returns a function that gives an integer below `limit`. */
function createRandom(state) {
    return (limit) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return Math.floor((state / 2 ** 32) * limit);
    };
}

/** The scene without its view. */
async function getContent(page) {
    const { document, imported } = await getScene(page);
    return JSON.stringify({ document, imported });
}

const getEntryKey = (page) => page.evaluate(() => history.state?.key);

/** Runs `navigate`, and waits for the scene of the other history entry. */
async function changeEntry(page, navigate) {
    const previousKey = await getEntryKey(page);
    await page.evaluate(() => {
        window.urlWriteCount = 0;
        history.replaceState = (...values) => {
            History.prototype.replaceState.apply(history, values);
            if (values[0].key !== window.previousKey) window.urlWriteCount++;
        };
        window.previousKey = history.state.key;
    });
    await navigate();
    await page.waitForFunction(() => window.urlWriteCount > 0);
    expect(await getEntryKey(page)).not.toBe(previousKey);
}

test("every edited state that was left can still be reached", async ({ page }) => {
    test.slow();
    const getRandom = createRandom(seed);
    /** By entry key: the content that each entry had after its last edit. */
    const editedStates = new Map();
    let editCount = 0;
    const recordEdit = async () => editedStates.set(await getEntryKey(page), await getContent(page));

    const editScene = async () => {
        const before = await getContent(page);
        await getWorld(page).focus();
        await page.keyboard.press(["]", "[", "Shift+ArrowRight"][getRandom(3)]);
        if ((await getContent(page)) !== before) await recordEdit();
    };
    const importRules = async () => {
        const marker = Buffer.from(`\n; revision ${++editCount}\n`);
        const buffer = Buffer.concat([readFileSync("tests/fixtures/westwood/rules.ini"), marker]);
        const wasSentinel = (await getScene(page)).world === "sentinel";
        if (wasSentinel) await openLink("#example/no-target");
        await openFiles(page, { name: "rules.ini", mimeType: "text/plain", buffer });
        await expect.poll(() => getContent(page)).toContain(buffer.toString("base64").replace(/=+$/, ""));
        await recordEdit();
    };
    const openLink = (link) => page.evaluate((text) => window.leptoscope.load(text), link);
    const traverseHistory = async (direction) => {
        const canTraverse = await page.evaluate(
            (back) => (back ? navigation.canGoBack : navigation.canGoForward),
            direction < 0,
        );
        if (!canTraverse) return;
        await changeEntry(page, () => page.evaluate((delta) => history.go(delta), direction));
        await expectCurrentEntryIntact();
    };
    const expectCurrentEntryIntact = async () => {
        const expected = editedStates.get(await getEntryKey(page));
        if (expected) expect(await getContent(page)).toBe(expected);
    };
    const actions = [
        editScene,
        editScene,
        editScene,
        importRules,
        () => openLink(links[getRandom(links.length)]),
        () => changeEntry(page, () => navigateToFragment(page, `#sentinel/${1000 + ++editCount}`)),
        () => traverseHistory(-1),
        () => traverseHistory(1),
        async () => {
            const expected = await getContent(page);
            await reloadPage(page);
            expect(await getContent(page)).toBe(expected);
        },
    ];

    await openPlayground(page, links[0]);
    for (let step = 0; step < actionCount; step++) await actions[getRandom(actions.length)]();
    expect(editedStates.size).toBeGreaterThan(2);

    await openLink("#sentinel/9999");
    await pressButton(page, "Files");
    await expect(getDeleteButtons(page).first()).toBeAttached();
    if (editedStates.size > 5) await getButton(page, "Show older scenes").click();
    await expect(getDeleteButtons(page)).toHaveCount(editedStates.size);
    await pressButton(page, "Close");
    const reachedStates = [];
    for (let index = 0; index < editedStates.size; index++) {
        await openLink("#sentinel/9999");
        await changeEntry(page, () => openRecentScene(page, index));
        reachedStates.push(await getContent(page));
    }
    expect(reachedStates.toSorted()).toEqual([...editedStates.values()].toSorted());
});
