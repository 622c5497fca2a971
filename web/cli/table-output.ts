// Prints a table as aligned columns or as CSV.
import { bindNamespace } from "../package/bindings.ts";

export interface TextTable {
    head: string[];
    rows: string[][];
}

export interface CsvOptions {
    separator?: string;
    decimalMark?: string;
}

const core = bindNamespace<{ formatTable(table: TextTable, csv?: CsvOptions): Uint8Array }>("cli.");

export const tableOptions = {
    csv: { description: "Print the table as CSV" },
    separator: { valueName: "CHAR", description: 'Between the cells of the CSV: "," (default), ";" or "tab"' },
    "decimal-mark": { valueName: "CHAR", description: 'In the numbers of the CSV: "." (default) or ","' },
} as const;

interface TableOptionValues {
    csv?: boolean;
    separator?: string;
    "decimal-mark"?: string;
}

/** Undefined without `--csv`. */
export function getCsvOptions(options: TableOptionValues): CsvOptions | undefined {
    const { csv, separator, "decimal-mark": decimalMark } = options;
    if (csv) return { separator: separator === "tab" ? "\t" : separator, decimalMark };
    if (separator ?? decimalMark) throw new Error("--separator and --decimal-mark need --csv.");
    return undefined;
}

/** Keeps the byte-order mark of CSV. */
export const decodeOutput = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

export function formatTable(table: TextTable, options: TableOptionValues): string {
    return decodeOutput(core.formatTable(table, getCsvOptions(options)));
}

export const formatColumns = (rows: string[][]): string => formatTable({ head: [], rows }, {});
