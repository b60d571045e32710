import { expect, test } from 'vitest';
import { countdown, duration } from './words';

test('a timer is named in its largest whole unit', () => {
  expect([30, 90, 120, 3600, 86_400].map(duration)).toEqual([
    '30 seconds',
    '90 seconds',
    '2 minutes',
    '1 hour',
    '1 day',
  ]);
});

test('a countdown shows 0:00 only once the time is up', () => {
  expect([-3, 0.2, 59.5, 3599, 86_340].map(countdown)).toEqual([
    '0:00',
    '0:01',
    '1:00',
    '59:59',
    '23 h 59 min',
  ]);
});
