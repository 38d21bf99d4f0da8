/** With a label it is a status line of its own; without one it only decorates. */
export function Spinner({ label }: { label?: string }) {
  const ring = (
    <span className="inline-block size-5 shrink-0 animate-spin rounded-full border-[3px] border-current border-r-transparent opacity-80" />
  );
  if (!label) return ring;
  return (
    <p role="status" className="flex items-center justify-center gap-3 p-6 text-muted">
      {ring}
      {label}
    </p>
  );
}
