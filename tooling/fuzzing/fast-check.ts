import fc from 'fast-check';

// Seeded, so that a failure repeats. FUZZ_RUNS looks further, and FUZZ_SEED looks elsewhere.
fc.configureGlobal({ numRuns: Number(process.env.FUZZ_RUNS ?? 50), seed: Number(process.env.FUZZ_SEED ?? 42) });
