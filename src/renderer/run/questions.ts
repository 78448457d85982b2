/** A run's tabs are grouped by the question that they answer. */
export const QUESTIONS = {
  groups: 'How do they group?',
  holds: 'How far does it hold?',
  related: 'Are they related?',
  causes: 'What lies behind it?',
  agrees: 'Does other evidence agree?',
  made: 'How was it made?',
};
export type Question = keyof typeof QUESTIONS;
