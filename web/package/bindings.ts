// Each compiled function takes an array of arguments, and returns a plain value or an Error.
import createModule from "#module";

const compiled = await createModule();

/** The compiled functions whose names start with `prefix`. `prepareArguments` runs before each call. */
export function bindNamespace<Calls>(
    prefix: string,
    prepareArguments = (values: unknown[]): unknown[] => values,
): Calls {
    const calls: Record<string, unknown> = {};
    for (const [name, call] of Object.entries(compiled)) {
        if (!name.startsWith(prefix)) continue;
        calls[name.slice(prefix.length)] = (...values: unknown[]) => {
            const result = call(prepareArguments(values));
            if (result instanceof Error) throw result;
            return result;
        };
    }
    return calls as Calls;
}
