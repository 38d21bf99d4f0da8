import { seededRandom } from '@42/engine';

export const SAMPLE_RATE = 32_000;

export type Samples = Float32Array<ArrayBuffer>;

/** One way that a struck thing rings: its pitch, its level, and the seconds in which it falls by 60 dB. */
type Mode = readonly [hertz: number, level: number, seconds: number];

const lengthOf = (seconds: number) => Math.round(seconds * SAMPLE_RATE);

const silence = (seconds: number): Samples => new Float32Array(lengthOf(seconds));

function ring(modes: readonly Mode[], attackSeconds: number): Samples {
  const samples = silence(Math.max(...modes.map(([, , seconds]) => seconds)));
  const attack = lengthOf(attackSeconds);
  for (const [hertz, level, seconds] of modes) {
    // A fading sine, each sample from the two before it, which is many times quicker than Math.sin.
    const length = lengthOf(seconds);
    const turn = (2 * Math.PI * hertz) / SAMPLE_RATE;
    const fade = 0.001 ** (1 / length);
    const pull = 2 * fade * Math.cos(turn);
    let before = 0;
    let now = level * Math.sin(turn);
    for (let at = 0; at < length; at++) {
      samples[at] = (samples[at] ?? 0) + now * Math.min(1, at / attack);
      const next = pull * now - fade * fade * before;
      before = now;
      now = next;
    }
  }
  return samples;
}

/** Of a note such as `F#4`. */
function hertzOf(note: string): number {
  const semitone = 'C D EF G A B'.indexOf(note.charAt(0)) + Number(note.includes('#'));
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

/** A gut string, plucked a fifth of the way along. */
export function pluck(note: string, seconds = 2.6): Samples {
  const harmonics = [1, 2, 3, 4, 6, 7].map(
    (n): Mode => [hertzOf(note) * n, Math.abs(Math.sin((n * Math.PI) / 5)) / n ** 1.7, seconds / n ** 0.7],
  );
  return ring(harmonics, 0.004);
}

/** A wooden bar under a soft mallet. */
export function bar(note: string, seconds = 0.5): Samples {
  const fundamental: Mode = [hertzOf(note), 1, seconds];
  return ring([fundamental, [hertzOf(note) * 4, 0.12, seconds / 5]], 0.003);
}

/** One tile against another. A `pitch` above 1 is a lighter touch. */
export function clack(pitch = 1): Samples {
  const modes = [1180, 1930, 2710, 3620, 5150].map(
    (hertz, n): Mode => [hertz * pitch, 0.4 - n * 0.06, 0.05 - n * 0.007],
  );
  return ring(modes, 0.0002);
}

/** The table, under a knuckle or a tile. */
export function knock(pitch = 1): Samples {
  const modes = [170, 290, 460, 730].map((hertz, n): Mode => [hertz * pitch, 0.45 - n * 0.07, 0.13 - n * 0.027]);
  return ring(modes, 0.001);
}

/** Tiles sliding on cloth: dull noise that swells and dies away. */
export function slide(seconds: number, brightness = 0.2): Samples {
  const random = seededRandom(42);
  let once = 0;
  let twice = 0;
  return silence(seconds).map((_, at, { length }) => {
    once += brightness * (random() * 2 - 1 - once);
    twice += brightness * (once - twice);
    return twice * 2 * Math.sin((Math.PI * at) / length) ** 2;
  });
}

export type Stroke = readonly [seconds: number, samples: Samples, level?: number];

/** Lays the strokes over each other, at this peak level. In a loop, what rings past the end comes round again. */
export function mix(peak: number, strokes: readonly Stroke[], loopSeconds?: number): Samples {
  const mixed = silence(loopSeconds ?? Math.max(...strokes.map(([at, { length }]) => at + length / SAMPLE_RATE)));
  for (const [seconds, samples, level = 1] of strokes) {
    const start = lengthOf(seconds);
    for (let at = 0; at < samples.length; at++) {
      const place = (start + at) % mixed.length;
      mixed[place] = (mixed[place] ?? 0) + (samples[at] ?? 0) * level;
    }
  }
  const scale = peak / mixed.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return mixed.map((sample) => sample * scale);
}
