/** A short-lived process spends more on optimising WebAssembly than that saves, except in the few hottest functions. */
export const HOTTEST_ONLY = "--wasm-tiering-budget=2000000000";
