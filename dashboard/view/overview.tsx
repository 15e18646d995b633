import { useMemo } from 'preact/hooks';
import { byRange, timeChangesOf, workChangesOf } from '../model/changes.ts';
import { workDifference } from '../model/difference.ts';
import { formatCount, formatTime, nameWithin } from '../model/format.ts';
import { describeLead, leadsOf } from '../model/leads.ts';
import { byArea, newest, type Selection, type Task } from '../model/selection.ts';
import { Area } from './area.tsx';
import { ChangeList } from './change-list.tsx';
import { Figures } from './figures.tsx';
import { Link } from './navigation.tsx';

export function Overview({ selection }: { selection: Selection }) {
  const areas = useMemo(() => byArea(selection.tasks), [selection]);
  if (areas.length === 0) return <Figures selection={selection} />;
  return (
    <>
      {areas.length > 1 && (
        <section class="headlines" aria-label="Today's leads">
          {areas.map((tasks) => (
            <Headline key={tasks[0].area} tasks={tasks} />
          ))}
        </section>
      )}
      <div class="beside-changes">
        <div class="areas">
          {areas.map((tasks) => (
            <Area key={tasks[0].area} runs={selection.runs} tasks={tasks} />
          ))}
        </div>
        <TimeChanges selection={selection} />
      </div>
    </>
  );
}

/** An area's first task against its first peer: a fixed choice, never the most flattering one. */
function Headline({ tasks }: { tasks: Task[] }) {
  const firstLead = (task: Task) => leadsOf(task).find(({ baseline }) => !baseline.yardstick);
  const task = tasks.find(firstLead) ?? tasks[0];
  const lead = firstLead(task);
  const job = nameWithin(task.area, task.name);
  const time = formatTime(newest(task).value);
  const described = lead && describeLead(lead.ratio);
  return (
    <Link class="card headline" to={{ case: task.area }}>
      <span class="area-name">{task.area}</span>
      <strong>{described?.factor ?? time}</strong>
      {lead && (
        <span>
          {described?.words} as {nameWithin(task.name, lead.baseline.name)}
        </span>
      )}
      <span class="muted">{described?.factor ? `${job} in ${time}` : job}</span>
    </Link>
  );
}

function TimeChanges({ selection: { runs, tasks } }: { selection: Selection }) {
  const ranges = byRange(tasks, (task) => timeChangesOf(runs, task));
  const workChanges = tasks.flatMap((task) => workChangesOf(runs, task)).length;
  return (
    <ChangeList
      title="Changes in time"
      runs={runs}
      ranges={ranges}
      detail={(change) => {
        const work = workDifference(change.task, change);
        return work && <p class="muted">Counted: {work.text}</p>;
      }}
    >
      {ranges.length === 0 &&
        `No change stands out from the noise in ${formatCount(runs.length, 'run')}. `}
      {workChanges > 0 && (
        <Link to={{ view: 'work' }}>See {formatCount(workChanges, 'change')} in work</Link>
      )}
    </ChangeList>
  );
}
