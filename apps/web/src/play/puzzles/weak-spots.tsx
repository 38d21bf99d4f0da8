import { counted } from '../../table/words/terms.ts';
import { PUZZLE_THEMES, THEME_NAMES } from './themes.ts';
import { useOwnMistakes } from './use-own-mistakes.ts';

export function Grading({ progress }: { progress: number }) {
  return (
    <label>
      Grading your latest hands
      <progress value={progress} className="progress" />
    </label>
  );
}

/** Lists the themes in which the player's mistakes cost most. */
export default function WeakSpots() {
  const { found, error, progress } = useOwnMistakes();
  if (error) return <p role="alert">{error.message}</p>;
  if (!found) return <Grading progress={progress} />;
  const { mistakes, hands } = found;
  if (hands === 0) return <p className="text-muted">Finish a match, and your own moves will be graded here.</p>;
  if (mistakes.length === 0) return <p>No slips in your last {counted(hands, 'hand')}.</p>;
  const rows = PUZZLE_THEMES.map((theme) => mistakes.filter((mistake) => mistake.theme === theme))
    .flatMap((slips) =>
      slips[0]
        ? [{ theme: slips[0].theme, count: slips.length, loss: slips.reduce((sum, { loss }) => sum + loss, 0) }]
        : [],
    )
    .sort((one, other) => other.loss - one.loss);
  return (
    <div className="grid grid-cols-1 gap-1">
      <p className="text-muted">What your slips cost in your last {counted(hands, 'hand')}, the costliest first.</p>
      {rows.map(({ theme, count, loss }) => (
        <label key={theme}>
          <b>{THEME_NAMES[theme]}</b>: {counted(count, 'slip')}, costing {loss.toFixed(1)} marks
          <progress value={loss} max={rows[0]?.loss} className="progress" />
        </label>
      ))}
    </div>
  );
}
