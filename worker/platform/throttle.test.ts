import { expect, test } from 'vitest';
import { clientAddress } from './throttle';

test.each([
  ['203.0.113.7', '203.0.113.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2'],
  ['2001:db8::5:6', '2001:db8:0:0'],
  ['2001:db8::2:3:4:5:6', '2001:db8:0:2'],
])('%s is counted as %s', (address, counted) => {
  expect(clientAddress({ header: () => address })).toBe(counted);
});
