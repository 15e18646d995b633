import { useFocus } from './use-focus.ts';

/** The heading of a view. The keyboard starts from it when the view opens. */
export function Heading({ text }: { text: string }) {
  return (
    <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
      <bdi>{text}</bdi>
    </h2>
  );
}
