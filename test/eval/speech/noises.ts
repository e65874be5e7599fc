import { joined, noise, quiet, RATE, seeded } from './sound.ts';

const sound = (seconds, at) => quiet(seconds).map((_, index) => at(index / RATE));
const tone = (pitch, time, overtones) =>
  overtones.reduce((sum, size, index) => sum + size * Math.sin(2 * Math.PI * pitch * (index + 1) * time), 0);
const pick = (random, list) => list[Math.floor(random() * list.length)];

const KINDS = {
  noise(random, seed) {
    const swell = 0.3 + 4 * random();
    const hiss = noise(pick(random, ['white', 'pink', 'brown']), 3 + 6 * random(), seed);
    return hiss.map((sample, at) => 0.04 * sample * (1.2 + Math.sin((2 * Math.PI * swell * at) / RATE)));
  },
  hum(random) {
    const [pitch, overtones] = [pick(random, [50, 60, 100, 120, 180]), Array.from({ length: 8 }, random)];
    return sound(3 + 6 * random(), (time) => 0.03 * tone(pitch, time, overtones));
  },
  /** A tune over a held chord, with a singer's vibrato. */
  music(random) {
    const [key, beat, overtones] = [130 + 130 * random(), 0.2 + 0.4 * random(), Array.from({ length: 5 }, random)];
    const notes = Array.from({ length: Math.ceil(8 / beat) }, () => {
      const pitch = 2 * key * 2 ** (pick(random, [0, 2, 4, 7, 9, 12]) / 12);
      const chord = (time) => [1, 1.26, 1.5].reduce((sum, step) => sum + tone(key * step, time, [0.3, 0.1]), 0);
      const tune = (time) => tone(pitch, time + 0.0003 * Math.sin(35 * time), overtones);
      return sound(beat, (time) => 0.06 * Math.min(1, 50 * time) * Math.exp(-2 * time) * (tune(time) + chord(time)));
    });
    return joined(notes);
  },
  knocks(random) {
    const [pitch, ring] = [90 + 400 * random(), 12 + 25 * random()];
    const knock = (time) => 0.4 * Math.exp(-ring * time) * (tone(pitch, time, [1, 0.4]) * 0.7 + 0.6 * (random() - 0.5));
    return joined(Array.from({ length: 2 + Math.floor(6 * random()) }, () => sound(0.15 + 0.5 * random(), knock)));
  },
};

/** Nine synthesized clips of each kind. Each breaks into a quiet room, so that the recorder takes it for a phrase. */
export function noiseClips(firstSeed) {
  return Object.values(KINDS).flatMap((make, kind) =>
    Array.from({ length: 9 }, (_, number) => {
      const seed = firstSeed + 10 * kind + number;
      const clip = joined([quiet(2), make(seeded(seed), seed), quiet(3)]);
      const room = noise('pink', clip.length / RATE, seed);
      return clip.map((sample, at) => sample + 0.001 * room[at]);
    }),
  );
}
