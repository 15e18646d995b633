import { useLayoutEffect, useRef } from 'preact/hooks';

/** The ref for an element that takes the focus when it is drawn, as what had it is gone. */
export function useFocus<Target extends HTMLElement>() {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus(), []);
  return ref;
}
