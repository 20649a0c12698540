/** One of the threads behind `tiltyard odds`. */
import { workerData } from 'node:worker_threads';
import type { Setup } from '../engine/setup.js';
import { fightStint, type Run, type Stint } from '../odds/batch/fight-run.js';

// Tinypool's own data comes first.
const [, setups] = workerData as [unknown, Setup[]];

export default (stint: Stint): Run[][] => fightStint(setups, stint);
