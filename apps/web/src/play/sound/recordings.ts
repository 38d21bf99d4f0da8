const FORMATS = ['wav', 'mp3', 'ogg'];

// Listed when the app is built, so that the browser never asks for a file that is not there.
const IN_FOLDER = import.meta.glob<string>('../../../sounds/*.{wav,mp3,ogg}', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

/** The addresses of the files that replace a sound, in the order to try them. */
export const recordingsOf = (sound: string, files = IN_FOLDER): string[] =>
  FORMATS.flatMap((format) => Object.entries(files).filter(([path]) => path.endsWith(`/${sound}.${format}`))).map(
    ([, address]) => address,
  );
