// `leptoscope plan` and `leptoscope replay`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runCli, runCliJson } from "./cli-support.ts";

test("a planned route table replays to a win", () => {
    const planned = runCli(["plan", "0", "--pace", "30"]);
    assert.equal(planned.status, 0);
    const { status, data } = runCliJson(["replay", "-", "--pace", "30"], { input: planned.stdout });
    assert.deepEqual([status, data.landscape, data.verdict, data.firstEarlyStep], [0, "0000", "won", null]);
    assert.match(runCli(["plan", "0", "--pace", "30", "--csv"]).stdout, /^\ufeffStep,Frame,Action,.*\r\n1,0,/);
});

test("the measured routes give their recorded results", () => {
    const won = runCli(["replay", "tests/vectors/sentinel/play-route-won.tsv"]);
    assert.equal(won.status, 0);
    assert.match(won.stdout, /^Won at step 25, on frame 6790\.\n +Energy +2\n/);
    const lost = runCliJson(["replay", "tests/vectors/sentinel/play-route-lost.tsv"]);
    assert.deepEqual([lost.status, lost.data.verdict, lost.data.frame, lost.data.drainCount], [1, "lost", 4192, 9]);
});

test("wrong calls and bad tables have status 2, and name the cause", () => {
    const cases = [
        [["plan", "ZZZZ"], "", /must be from "0000" to "DFFF"/],
        [["plan", "0", "--pace", "fast"], "", /--pace must be a whole number/],
        [["plan", "0", "--pace", "0"], "", /pace must be from 1/],
        [["replay", "-"], "0000\n0\tjump\t0\t0\n", /[Ll]ine 2.*action/],
    ];
    for (const [args, input, message] of cases) {
        const { status, stderr } = runCli(args, { input });
        assert.equal(status, 2);
        assert.match(stderr, message);
    }
});
