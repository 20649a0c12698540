/**
 * `npm run bench -- [--quick] [--scenario NAME] [BENCHMARK…]`: each measure beside its target. It fails if one is missed.
 * `--quick` does a tenth of the work, which shows only that the benchmarks run. `--scenario` stands in for the ford.
 */
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { ON_THE_BUILD } from './harness.js';

const BENCHMARKS = ['speed', 'workers', 'scale', 'memory', 'seek', 'script', 'stepping', 'frame'];

const { values: options, positionals: words } = parseArgs({
  options: { quick: { type: 'boolean' }, scenario: { type: 'string' } },
  allowPositionals: true,
});
const unknown = words.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

const load = loadavg()[0]?.toFixed(1);
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${load}, Node ${process.version}`);
// Each has a process to itself, so that none runs on code that another has warmed or muddled.
for (const name of words.length > 0 ? words : BENCHMARKS) {
  console.log(`\n[${name}]`);
  const { status } = spawnSync(process.execPath, [...ON_THE_BUILD, `${import.meta.dirname}/${name}.ts`], {
    stdio: 'inherit',
    env: { ...process.env, TILTYARD_BENCH: JSON.stringify(options) },
  });
  if (status !== 0) process.exitCode = 1;
}
