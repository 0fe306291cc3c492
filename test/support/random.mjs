/** Fixed, so that a failure can be repeated. Set TEST_SEED to explore other runs. */
export const SEED = Number(process.env.TEST_SEED ?? 20_260_304);
