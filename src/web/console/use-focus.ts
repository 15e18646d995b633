import { useLayoutEffect, useRef } from 'preact/hooks';

/** The ref for an element that takes the focus when it is drawn, unless a new key has it. */
export function useFocus<Target extends HTMLElement>() {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('.new-key')) ref.current?.focus();
  }, []);
  return ref;
}
