import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button, buttonClass } from '../ui/button.tsx';
import { NoticePage } from '../ui/notice-page.tsx';

/** Catches a fault in drawing, or a part of the app that could not be fetched. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    if (!this.state.hasCrashed) return this.props.children;
    const actions = (
      <>
        <Button onClick={() => location.reload()}>Reload</Button>
        <a href="/" className={buttonClass({ variant: 'secondary' })}>
          Back to Lobby
        </a>
      </>
    );
    return (
      <NoticePage title="Something Went Wrong" icon={<TriangleAlert />} actions={actions}>
        This page could not be shown. Any match that you were playing is safe.
      </NoticePage>
    );
  }
}
