// Implements the import that core/support/text_decoding.cpp declares.
addToLibrary({
    $textDecoders: {},
    leptoscope_decode_text__deps: ["$textDecoders"],
    leptoscope_decode_text: (label, labelSize, input, inputSize, output, outputCapacity) => {
        const name = String.fromCharCode(...HEAPU8.subarray(label, label + labelSize));
        textDecoders[name] ??= new TextDecoder(name, { fatal: true });
        try {
            const text = textDecoders[name].decode(HEAPU8.subarray(input, input + inputSize));
            return new TextEncoder().encodeInto(text, HEAPU8.subarray(output, output + outputCapacity)).written;
        } catch {
            return -1;
        }
    },
});
