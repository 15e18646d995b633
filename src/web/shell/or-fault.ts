import { InputError } from '../../engines/common/index.ts';
import { inPageWords } from './wording.ts';

/** What `read` gives, or else what is wrong with its input, in the page's words. A `label` names the field at fault. */
export function orFault<Value>(
  read: () => Value,
  label?: string,
): { value?: Value; fault?: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: inPageWords(error, label) };
  }
}
