/** For calls that throw when the browser denies them or its storage is full. */
export function ignoreErrors<Value>(call: () => Value): Value | undefined {
    try {
        return call();
    } catch {
        return undefined;
    }
}
