import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { NoticePage, WaysOut } from '../ui/notice-page.tsx';

/** Catches a fault in drawing, or a part of the app that could not be fetched. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <NoticePage title="Something Went Wrong" icon={<TriangleAlert />} actions={<WaysOut />}>
        This page could not be shown. Any match that you were playing is safe.
      </NoticePage>
    );
  }
}
