import { lazy, Suspense } from 'react';

/** Most visits show no QR code, so the library that draws one is fetched only when it is needed. */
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
