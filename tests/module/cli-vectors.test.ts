// The kit for ports: `leptoscope vectors` and `leptoscope verify`.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { scenes } from "../../build/dist/index.js";
import { runCli, runCliJson } from "./cli-support.ts";

const readTable = (name) =>
    readFileSync(`tests/vectors/${name}.tsv`, "utf8")
        .trimEnd()
        .split("\n")
        .map((line) => line.split("\t"));
const joinTable = (rows, separator = "\t", lineEnd = "\n") => rows.map((row) => row.join(separator) + lineEnd).join("");
const verify = (name, input) => runCliJson(["verify", name, "-"], { input });

/** The result of verifying the table with `column` of row `rowNumber` changed. */
function verifyWithFault(name, rowNumber, column) {
    const rows = readTable(name);
    rows[rowNumber][rows[0].indexOf(column)] = "987654";
    return verify(name, joinTable(rows));
}

test("every committed table is listed, with inputs and outputs", () => {
    const expected = globSync("*/*.tsv", { cwd: "tests/vectors" }).filter((path) => !path.includes("play-route-"));
    const { data } = runCliJson(["vectors"]);
    assert.deepEqual(data.map(({ name }) => `${name}.tsv`).sort(), expected.sort());
    for (const { name, inputs, outputs, rowCount } of data) {
        const [header, ...rows] = readTable(name);
        assert.ok(inputs.length > 0 && outputs.length > 0, name);
        assert.deepEqual(
            [...inputs, ...outputs],
            header.filter((column) => column !== "cycles"),
            name,
        );
        assert.equal(rowCount, rows.length);
    }
});

test("a table's inputs are printed without its outputs", () => {
    assert.match(runCli(["vectors", "direction"]).stdout, /^dx\tdy\n-6\t-6\n/);
    assert.match(runCli(["vectors", "direction", "--csv", "--separator", ";"]).stdout, /^\ufeffdx;dy\r\n-6;-6\r\n/);
});

test("a correct output agrees in each form that a port or a spreadsheet writes", () => {
    const rows = readTable("westwood/root");
    const forms = {
        whole: joinTable(rows),
        "outputs only": joinTable(rows.slice(1).map((row) => row.slice(1))),
        "no header": joinTable(rows.slice(1)),
        "reordered columns": joinTable(rows.map((row) => row.toReversed())),
        "Windows, with blank lines": `\ufeff${joinTable(rows, "\t", "\t\r\n")}\r\n\r\n`,
        "semicolons and quotes": joinTable(
            rows.map((row) => row.map((cell) => `"${cell}"`)),
            ";",
        ),
        "commas, lowercase": joinTable(rows, ",").toLowerCase(),
    };
    for (const [title, input] of Object.entries(forms)) {
        const { status, data } = verify("root", input);
        assert.deepEqual([status, data.matchingRowCount, data.uncheckedColumns], [0, rows.length - 1, []], title);
    }
});

test("the first differing row is reported, with its inputs", () => {
    const { status, data } = verifyWithFault("westwood/direction", 1, "facing");
    assert.equal(status, 1);
    assert.deepEqual(data.difference, {
        row: 1,
        line: 2,
        inputs: { dx: "-6", dy: "-6" },
        columns: [{ name: "facing", expected: "57221", actual: "987654" }],
    });
});

test("missing and extra rows are findings, and columns left out are named", () => {
    const rows = readTable("westwood/cells");
    assert.equal(verify("cells", joinTable(rows.slice(0, 11))).data.difference.row, 11);
    assert.equal(verify("cells", joinTable([...rows, rows[1]])).status, 1);
    assert.deepEqual(verify("cells", joinTable(rows.map((row) => [row[1]]))).data.uncheckedColumns, ["centre"]);
});

test("the link opens a scene that shows the row's expected value", () => {
    const cases = [
        ["westwood/direction", 1, "facing", "facing"],
        ["westwood/distance", 700, "full", "distance"],
        ["westwood/ground", 200, "z", "position"],
        ["sentinel/rays", 1, "steps", "gaze"],
        ["sentinel/rays", 15000, "steps", "gaze"],
    ];
    for (const [name, rowNumber, column, readoutId] of cases) {
        const { link, difference } = verifyWithFault(name, rowNumber, column).data;
        const readout = scenes.readouts(link).find(({ id }) => id === readoutId);
        assert.match(JSON.stringify(readout), new RegExp(`\\b${difference.columns[0].expected}\\b`), name);
    }
    for (const rowNumber of [1, 2, 901, 902, 903, 904]) {
        const { link, difference } = verifyWithFault("westwood/range", rowNumber, "in_range").data;
        const rangeText = JSON.stringify(scenes.readouts(link).find(({ id }) => id === "range"));
        const { game } = difference.inputs;
        const { answer } = JSON.parse(rangeText);
        assert.equal(
            /^In range/.test(answer),
            difference.columns[0].expected === "1",
            `${game} ${rowNumber} ${answer}`,
        );
    }
    // The target's origin is in the attacker's cell, at another level, which no terrain can show.
    assert.equal(verifyWithFault("westwood/range", 1802, "in_range").data.link, null);
    assert.match(verifyWithFault("sentinel/landscapes", 43, "code").data.link, /#sentinel\/0042$/);
});

test("wrong calls and unreadable input have status 2, and name the cause", () => {
    const cases = [
        [["verify", "turns", "-"], "1", /ambiguous: westwood\/turns or sentinel\/turns/],
        [["verify", "nothing", "-"], "1", /Unknown table "nothing"/],
        [["verify", "root"], "", /Expected TABLE FILE; received 1 argument/],
        [["verify", "root", "absent.tsv"], "", /absent\.tsv/],
        [["verify", "root", "-"], "", /is empty/],
        [["verify", "root", "-"], "n\troots\n", /unknown column "roots"/],
        [["verify", "root", "-"], "n\n0\n", /none of the output columns/],
        [["verify", "root", "-"], Buffer.from("n\troot\n", "utf16le"), /UTF-16/],
        [["vectors", "--nothing"], "", /--nothing/],
        [["nothing"], "", /unknown subcommand/],
    ];
    for (const [args, input, message] of cases) {
        const { status, stdout, stderr } = runCli(args, { input });
        assert.deepEqual([status, stdout], [2, ""], args.join(" "));
        assert.match(stderr, message);
    }
});
