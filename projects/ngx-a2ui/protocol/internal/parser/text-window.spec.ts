/** @jest-environment node */
import fc from 'fast-check';
import { TextWindow } from './text-window';

it('slices as one string would, whatever was appended, sliced and dropped before', () => {
  const source = Array.from({ length: 2000 }, (_, i) => `${i}é`).join('');
  const length = fc.oneof(fc.nat(40), fc.nat(6000));
  const step = fc.tuple(length, fc.constantFrom('nothing', 'slice', 'drop'), fc.nat(), fc.nat());
  const holds = (steps) => {
    const window = new TextWindow();
    let whole = '';
    for (const [size, then, a, b] of steps) {
      const text = source.substr(a % 1000, size);
      window.append(text);
      whole += text;
      const from = window.start + (a % (whole.length - window.start + 1));
      const to = from + (b % 5000);
      if (then === 'slice') expect(window.slice(from, to)).toBe(whole.slice(from, to));
      if (then === 'drop') window.dropBefore(from);
    }
    expect(window.slice(window.start)).toBe(whole.slice(window.start));
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 30, size: 'max' }), holds), { seed: 5, numRuns: 200 });
});
