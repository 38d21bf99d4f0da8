import { EFFECTS, type Effect } from './effects.ts';
import { MUSIC, type Music } from './music.ts';
import { recordingsOf } from './recordings.ts';
import { SAMPLE_RATE } from './voices.ts';

/** The first recording of the sound that this browser can play, or else the synthesised one. */
export async function loadSound(context: BaseAudioContext, sound: Effect | Music): Promise<AudioBuffer> {
  for (const address of recordingsOf(sound)) {
    try {
      return await context.decodeAudioData(await (await fetch(address)).arrayBuffer());
    } catch (error) {
      console.error(`Could not load ${address}`, error);
    }
  }
  const samples = { ...EFFECTS, ...MUSIC }[sound]();
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
