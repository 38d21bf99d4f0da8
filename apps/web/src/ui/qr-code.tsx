import { lazy, Suspense } from 'react';

/** Most visits to a table show none, so its library is fetched when one is wanted. */
const Drawing = lazy(() => import('qrcode.react').then(({ QRCodeSVG }) => ({ default: QRCodeSVG })));

export function QrCode({ value, size, title }: { value: string; size: number; title: string }) {
  return (
    <div className="mx-auto" style={{ width: size, height: size }}>
      <Suspense>
        <Drawing {...{ value, size, title }} marginSize={2} className="rounded-lg" />
      </Suspense>
    </div>
  );
}
