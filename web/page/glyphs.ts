// Characters that the embedded typeface lacks, rasterized with the browser's fonts.
import type { Glyph } from "./proxy-host.ts";

export function drawGlyph(codepoint: number, em: number, baseline: number, height: number): Glyph {
    const character = String.fromCodePoint(codepoint);
    // Joiners and variation selectors have no glyph of their own.
    if (/\p{Default_Ignorable_Code_Point}/u.test(character)) {
        return { width: 0, height, isColored: false, pixels: new Uint8ClampedArray() };
    }
    const canvas = new OffscreenCanvas(Math.ceil(4 * em), height);
    const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    context.font = `${em}px sans-serif`;
    context.fillStyle = "white";
    context.fillText(character, 0, baseline);
    const width = Math.max(1, Math.min(canvas.width, Math.ceil(context.measureText(character).width)));
    const pixels = context.getImageData(0, 0, width, height).data;
    const isColorChannel = (index: number): boolean => index % 4 < 3;
    const isColored = pixels.some((value, index) => isColorChannel(index) && pixels[index | 3] > 128 && value < 200);
    // Transparent pixels read as black, which filtering would blend into the glyph's edge.
    const whitenPixel = (value: number, index: number): number => (isColorChannel(index) ? 255 : value);
    return { width, height, isColored, pixels: isColored ? pixels : pixels.map(whitenPixel) };
}
