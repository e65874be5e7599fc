import { RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { m } from '#messages';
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
      <Page title={m.page_boundary_this_page_did()} lead={m.page_boundary_check_your_internet()} width="narrow">
        <Button look="primary" icon={RotateCw} onPress={() => location.reload()}>
          {m.try_again()}
        </Button>
      </Page>
    );
  }
}
