import { Component, type ReactNode } from 'react';

export interface Failure {
  readonly retry: () => void;
  /** How many have failed already. */
  readonly retries: number;
}

interface Props {
  readonly fallback: (failure: Failure) => ReactNode;
  readonly onError?: () => void;
  readonly children: ReactNode;
}

export class ErrorBoundary extends Component<Props> {
  override state = { failed: false, retries: 0 };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch() {
    this.props.onError?.();
  }

  override render() {
    const { failed, retries } = this.state;
    const retry = () => this.setState({ failed: false, retries: retries + 1 });
    return failed ? this.props.fallback({ retry, retries }) : this.props.children;
  }
}
