import type { Preferences } from '../storage/preferences.ts';
import type { Effect } from './effects.ts';
import type { Music } from './music.ts';

const FADE_SECONDS = 0.8;

export type Mixer = ReturnType<typeof createMixer>;

/** Plays effects and one piece of music, each at its volume. Browsers let it start only within a gesture. */
export function createMixer() {
  const context = new AudioContext();
  const effects = new GainNode(context, { gain: 0 });
  const music = new GainNode(context, { gain: 0 });
  const buffers = new Map<Effect | Music, Promise<AudioBuffer>>();
  let playing: { piece: Music; fader: GainNode; source: AudioBufferSourceNode } | undefined;
  effects.connect(context.destination);
  music.connect(context.destination);

  function start(sound: Effect | Music, source: AudioBufferSourceNode, delay: number): void {
    const loading = buffers.get(sound) ?? import('./load-sound.ts').then(({ loadSound }) => loadSound(context, sound));
    buffers.set(sound, loading);
    loading.then(
      (buffer) => {
        source.buffer = buffer;
        source.start(context.currentTime + delay);
      },
      (error) => {
        buffers.delete(sound);
        console.error(`Could not play ${sound}`, error);
      },
    );
  }

  return {
    wake(): void {
      context.resume().catch((error) => console.warn('The browser blocked sound', error));
    },
    setVolumes({ enabled, masterVolume, sfxVolume, musicVolume }: Preferences): void {
      effects.gain.value = enabled ? masterVolume * sfxVolume : 0;
      music.gain.value = enabled ? masterVolume * musicVolume : 0;
    },
    playEffect(effect: Effect, delay: number): void {
      // Safari queues what is started while it is suspended, and would play it all at the next tap.
      if (effects.gain.value === 0 || context.state !== 'running') return;
      // No two dominoes land quite alike.
      const detune = effect === 'domino-place' ? (Math.random() - 0.5) * 240 : 0;
      const source = new AudioBufferSourceNode(context, { detune });
      source.connect(effects);
      start(effect, source, delay);
    },
    playMusic(wanted: Music | undefined): void {
      const piece = music.gain.value > 0 ? wanted : undefined;
      if (piece === playing?.piece) return;
      if (playing) {
        const { fader, source } = playing;
        fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
        setTimeout(() => (source.buffer ? source.stop() : fader.disconnect()), FADE_SECONDS * 1000);
      }
      playing = piece && {
        piece,
        fader: new GainNode(context),
        source: new AudioBufferSourceNode(context, { loop: true }),
      };
      if (!playing) return;
      playing.source.connect(playing.fader).connect(music);
      start(playing.piece, playing.source, FADE_SECONDS / 2);
    },
  };
}
