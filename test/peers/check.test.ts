import { expect, it } from 'vitest';
import { evaluateCheck } from '../eval/check';

it('catches 98 in 100 planted inventions and rejects at most 5 in 100 faithful rewordings', () => {
  const { written, lowerCased, rejected } = evaluateCheck();
  for (const caught of [written, lowerCased]) {
    expect(caught.of).toBeGreaterThanOrEqual(500);
    expect(caught.count / caught.of).toBeGreaterThanOrEqual(0.98);
  }
  expect(rejected).toHaveLength(2);
  for (const { count, of } of rejected) {
    expect(of).toBeGreaterThanOrEqual(100);
    expect(count / of).toBeLessThanOrEqual(0.05);
  }
});
