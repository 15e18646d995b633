export type RefusalCode = 'unauthorized' | 'forbidden' | 'not_found' | 'conflict' | 'unavailable';

/** A well-formed request that cannot be met. The message reads `field: cause`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
