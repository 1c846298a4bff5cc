import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.WAYOUT_SEED ?? 1) });
