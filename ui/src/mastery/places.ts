import type { ClassMastery, Mastery, Student, TopicMastery } from "../bindings";

/** A student and a topic, named so that they outlast a change of the marks. */
export type Place = { student: number; topic: string };

export type Standing = { student: Student; mastery: Mastery };

/** Low mastery, a low estimate that rests on little, and no evidence at all are three things. */
export function needsIn(students: Student[], topic: TopicMastery) {
  const known = students.flatMap((student, at): Standing[] => {
    const mastery = topic.students[at];
    return mastery ? [{ student, mastery }] : [];
  });
  known.sort((a, b) => a.mastery.chance - b.mastery.chance);
  const low = known.filter(({ mastery }) => mastery.weak);
  return {
    known,
    weak: low.filter(({ mastery }) => !mastery.tentative),
    unsure: low.filter(({ mastery }) => mastery.tentative),
    unknown: students.filter((_, at) => !topic.students[at]),
  };
}

export const weakestFirst = (topics: TopicMastery[]) => [...topics].sort((a, b) => a.mean - b.mean);

export function weakestPlace({ students, topics }: ClassMastery): Place | undefined {
  const [topic] = weakestFirst(topics);
  const needs = topic && needsIn(students, topic);
  const weakest = needs?.weak[0] ?? needs?.known[0];
  return topic && weakest && { student: weakest.student.id, topic: topic.name };
}

/** Its cell in the heatmap, whose first row is the class. */
export function cellOf({ students, topics }: ClassMastery, place?: Place) {
  const row = students.findIndex(({ id }) => id === place?.student) + 1;
  const column = topics.findIndex(({ name }) => name === place?.topic);
  return row > 0 && column >= 0 ? { row, column } : undefined;
}
