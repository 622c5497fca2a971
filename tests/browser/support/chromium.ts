/** Launches the Chromium that `./run` found, with WebGL in software. */
export const chromiumOptions = {
    executablePath: process.env.CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};
