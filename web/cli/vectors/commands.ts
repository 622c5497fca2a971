// `leptoscope vectors` and `leptoscope verify`: the kit for ports.
import { defineCommand } from "../command.ts";
import { defaultSiteUrl } from "../serve.ts";
import { formatTable, tableOptions } from "../table-output.ts";
import { readTextFile } from "../text-file.ts";
import { compareOutput, type Difference } from "./comparison.ts";
import { createRowLink } from "./links.ts";
import { loadTable, tableNames, type VectorTable } from "./tables.ts";

export const vectorsCommand = defineCommand({
    summary: "List the tables of test vectors, or print the inputs of one",
    operands: ["[TABLE]"],
    options: tableOptions,
    run([query], options) {
        if (query === undefined) {
            const tables = tableNames.map(loadTable).map(({ rows, ...table }) => ({ ...table, rowCount: rows.length }));
            const head = ["Table", "Rows", "Outputs"];
            const rows = tables.map(({ name, rowCount, outputs }) => [name, String(rowCount), outputs.join(" ")]);
            return { getData: () => tables, formatText: () => formatTable({ head, rows }, options) };
        }
        const { name, inputs, outputs, rows } = loadTable(query);
        const inputRows = rows.map((row) => inputs.map((column) => row[column]));
        return {
            getData: () => ({ name, inputs, outputs, rows: inputRows }),
            formatText: () =>
                options.csv
                    ? formatTable({ head: inputs, rows: inputRows }, options)
                    : [inputs, ...inputRows].map((cells) => `${cells.join("\t")}\n`).join(""),
        };
    },
});

function describeDifference(table: VectorTable, path: string, { row, line, inputs, columns }: Difference): string[] {
    if (row > table.rows.length) return [`${path}:${line}: extra row; ${table.name} has ${table.rows.length}.`];
    const inputList = Object.entries(inputs).map(([name, value]) => `${name}=${value}`);
    if (line === null) {
        return [`${path}: row ${row} of ${table.rows.length} is missing.`, `  inputs: ${inputList.join(" ")}`];
    }
    return [
        `${path}:${line}: row ${row} of ${table.name} differs.`,
        `  inputs: ${inputList.join(" ")}`,
        ...columns.map(({ name, expected, actual }) => `  ${name}: expected ${expected}, found ${actual ?? "nothing"}`),
    ];
}

export const verifyCommand = defineCommand({
    summary: "Check a port's output against a table, and show the first row that differs",
    operands: ["TABLE", "FILE"],
    options: { site: { valueName: "URL", description: `The playground for the link; default ${defaultSiteUrl}` } },
    finding: "a row that differs",
    run([query, path], { site = defaultSiteUrl }) {
        const table = loadTable(query);
        const comparison = compareOutput(table, readTextFile(path), path);
        const { difference, uncheckedColumns } = comparison;
        const row = difference && table.rows.at(difference.row - 1);
        const fragment = row && createRowLink(table.name, row);
        const link = fragment ? new URL(fragment, site).href : null;

        const lines = difference
            ? describeDifference(table, path, difference)
            : [`All ${table.rows.length} rows of ${table.name} agree.`];
        if (link) lines.push(`  calculation: ${link}`);
        if (link && site === defaultSiteUrl) lines.push("  (`npx leptoscope` serves that address.)");
        if (uncheckedColumns.length > 0) lines.push(`Not in the file, so not checked: ${uncheckedColumns.join(", ")}.`);
        return {
            getData: () => ({ table: table.name, ...comparison, link }),
            formatText: () => `${lines.join("\n")}\n`,
            hasFinding: difference !== null,
        };
    },
});
