// Time and memory of a process, as Linux counts them.
import { readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const SAMPLE_EVERY_MS = 5;

export const round = (value) => Number(value.toFixed(2));

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The user and system time that start at this field of proc_pid_stat(5). */
function cpuSeconds(pid, field) {
  const afterName = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  return (Number(afterName[field - 3]) + Number(afterName[field - 2])) / TICKS_PER_SECOND;
}

export const cpuOf = (pid) => () => cpuSeconds(pid, 14);
export const cpuOfEndedChildren = () => cpuSeconds('self', 16);

export async function timed(cpuClock, work) {
  const start = { wall: performance.now(), cpu: cpuClock() };
  await work();
  return { wall: (performance.now() - start.wall) / 1000, cpu: cpuClock() - start.cpu };
}

export function childCalled(name) {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').split(' ').filter(Boolean);
  const found = children.filter((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8').trim() === name);
  if (found.length !== 1) throw new Error(`Expected one ${name} process to measure, and found ${found.length}.`);
  return found[0];
}

function megabytes(pid, field) {
  const [, kibibytes] = readFileSync(`/proc/${pid}/status`, 'utf8').match(new RegExp(`${field}:\\s+(\\d+)`));
  return (Number(kibibytes) * 1024) / 1e6;
}

/** How far the process's resident memory rose during the work, in MB, apart from pages of its own program file. */
export async function peakGrowth(pid, work) {
  const idle = megabytes(pid, 'RssAnon');
  let sampled = idle;
  const sampler = setInterval(() => {
    sampled = Math.max(sampled, megabytes(pid, 'RssAnon'));
  }, SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(sampler));
  // The kernel's high-water mark catches a spike between two samples.
  return Math.max(sampled, megabytes(pid, 'VmHWM') - megabytes(pid, 'RssFile')) - idle;
}
