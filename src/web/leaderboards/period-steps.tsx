import { spanOf, stepFrom } from './periods.ts';
import type { Scope } from './use-scope.ts';

interface PeriodStepsProps {
  period: Scope['period'];
  onStep(period: string): void;
}

/** The title of a day, week or month, between arrows to the one before and the one after. */
export function PeriodSteps({ period: { id, title, lookup }, onStep }: PeriodStepsProps) {
  const span = spanOf(id);
  if (!span || lookup.failure?.field === 'period') return null;

  function arrow(step: -1 | 1) {
    const target = stepFrom(id, step, Date.now());
    // `disabled` would drop the focus on reaching the present.
    return (
      <button
        type="button"
        aria-label={`${step < 0 ? 'Previous' : 'Next'} ${span}`}
        aria-disabled={!target}
        onClick={() => target && onStep(target)}
      >
        {step < 0 ? '‹' : '›'}
      </button>
    );
  }

  return (
    <div class="period-steps">
      {arrow(-1)}
      <b aria-live="polite">{title ?? lookup.data?.periodTitle ?? '…'}</b>
      {arrow(1)}
    </div>
  );
}
