// Runs the named suites, and ends with their real counts. With TEST_COUNTS set, also adds them to that file.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium, ensurePeers } from './programs.ts';

const reports = mkdtempSync(join(tmpdir(), 'reminis-reports-'));

function runVitest(project, report) {
  const words = ['run', '--project', project, '--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const { status } = spawnSync('vitest', words, { stdio: 'inherit' });
  const counts = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  return { status, passed: counts.numPassedTests ?? 0, failed: counts.numFailedTests ?? 0 };
}

function runPlaywright(report) {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const { status } = spawnSync('playwright', ['test', '--reporter=list,json'], { stdio: 'inherit', env });
  const stats = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).stats : {};
  return { status, passed: stats.expected ?? 0, failed: (stats.unexpected ?? 0) + (stats.flaky ?? 0) };
}

let passed = 0;
let failed = 0;
for (const suite of process.argv.slice(2)) {
  if (suite === 'browser' || suite === 'peers') process.env.CHROMIUM_PATH = ensureChromium();
  if (suite === 'peers') ensurePeers();
  const report = join(reports, `${suite}.json`);
  const result = suite === 'browser' ? runPlaywright(report) : runVitest(suite, report);
  passed += result.passed;
  // A suite that could not run counts as a failure, though none of its tests failed.
  failed += result.status === 0 ? result.failed : Math.max(1, result.failed);
}
rmSync(reports, { recursive: true });

if (process.env.TEST_COUNTS) appendFileSync(process.env.TEST_COUNTS, `${passed} ${failed}\n`);
console.log(`\n${passed} passed, ${failed} failed`);
process.exit(failed === 0 && passed > 0 ? 0 : 1);
