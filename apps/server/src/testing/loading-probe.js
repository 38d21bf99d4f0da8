import { createRequire } from 'node:module';

/** Says whether this file was loaded with `require`. */
export default () => import.meta.filename in createRequire(import.meta.url).cache;
