// Emscripten gives a program an environment of its own. The tests need Node's, for LEPTOSCOPE_VECTORS and the like.
Module.preRun = () => Object.assign(ENV, process.env);
