import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';

/** The pages share one scrolling area, in which a new page would open as far down as the last one was read. */
export function PageTop(): ReactElement {
  const top = useRef<HTMLDivElement>(null);
  const { pathname } = useLocation();
  useLayoutEffect(() => {
    top.current?.scrollIntoView({ block: 'end' });
  }, [pathname]);
  return <div ref={top} />;
}
