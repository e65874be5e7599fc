import { RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Page } from '../ui/page';

/** Catches a screen that cannot be shown, most often because its code did not arrive. */
export class PageBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title="This page did not open" lead="Please check your internet connection, then try again." width="narrow">
        <Button look="primary" icon={RotateCw} onPress={() => location.reload()}>
          Try Again
        </Button>
      </Page>
    );
  }
}
