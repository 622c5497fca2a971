// Choosing how a directory is read. Each choice scans it again.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dropPath, getAlert, getHistoryLength } from "./support/page-helpers.ts";
import { expect, getReadout, getScene, openPlayground, pressButton, selectOption, test } from "./support/playground.ts";

test.use({ viewport: { width: 1000, height: 640 } });

const fixtures = "tests/fixtures/westwood";

/** The fixture mod with two maps, a mode that sets Gravity=9, and the tower's name in GBK. */
function writeMod(directory) {
    mkdirSync(`${directory}/Maps`, { recursive: true });
    for (const name of ["weapons.ini", "projectiles.ini", "art.ini"])
        cpSync(`${fixtures}/${name}`, `${directory}/${name}`);
    const rules = readFileSync(`${fixtures}/rules.ini`, "latin1").replace("Name=Gun tower", "Name=\xCC\xB9\xBF\xCB");
    writeFileSync(`${directory}/rules.ini`, rules, "latin1");
    const map = readFileSync(`${fixtures}/ridge.map`, "latin1");
    writeFileSync(`${directory}/Maps/ridge.map`, map, "latin1");
    writeFileSync(`${directory}/Maps/valley.map`, map.replace("Name=The ridge", "Name=Valley"), "latin1");
    writeFileSync(`${directory}/mpmodesmd.ini`, "[Battle]\n1=Heavy,STT:Heavy,mpheavy.ini,standard,true\n");
    writeFileSync(`${directory}/mpheavy.ini`, "[AudioVisual]\nGravity=9\n");
}

const getFilesSheet = (page) => page.getByRole("group", { name: "Files" });
const getDocument = async (page) => (await getScene(page)).document;

async function selectInFilesSheet(page, name, label) {
    if ((await getFilesSheet(page).count()) === 0) await pressButton(page, "Files");
    await selectOption(getFilesSheet(page), name, label);
}

test("the map, mode, encoding and game of a dropped directory are chosen from lists", async ({ page }, info) => {
    const directory = info.outputPath("mod");
    writeMod(directory);
    await openPlayground(page, "#example/blank");
    await dropPath(page, directory);
    await expect.poll(() => getReadout(page, "files")).toBeDefined();
    expect(await getDocument(page)).toMatchObject({ game: "yr", map_name: "", rules: { gravity: 6 } });
    const historyLength = await getHistoryLength(page);

    await selectInFilesSheet(page, "Map", "Maps/valley.map");
    await expect.poll(async () => (await getDocument(page)).map_name).toMatch(/valley/i);
    await selectInFilesSheet(page, "Mode", "mpheavy.ini");
    await expect.poll(async () => (await getDocument(page)).rules.gravity).toBe(9);

    const getTowerName = async () => (await getDocument(page)).objects.find(({ type }) => type === "TOWER").name;
    expect(await getTowerName()).not.toBe("坦克");
    await selectInFilesSheet(page, "Encoding", "Simplified Chinese (GBK)");
    await expect.poll(getTowerName).toBe("坦克");

    await selectInFilesSheet(page, "Game", "Red Alert 2");
    await expect.poll(() => getDocument(page)).toMatchObject({ game: "ra2", rules: { gravity: 9 } });
    expect(await getTowerName()).toBe("坦克");
    await expect(getAlert(page)).toBeEmpty();
    // Only the map started a new scene.
    expect(await getHistoryLength(page)).toBe(historyLength + 1);
    await expect(getFilesSheet(page)).toBeAttached();
});
