import { roleDecision, withAnswer } from './decisions.ts';
import type { Review } from './review.ts';

/** A press on one of a review's controls. */
export interface Step {
  readonly action: string;
  /** For an answer, the place of its doubt among those that were offered. */
  readonly place: number;
  /** What was chosen, if the control is a menu. */
  readonly value: string;
}

function answer(review: Review, { place, value }: Step): Review | undefined {
  const doubt = review.offered[place];
  const choice = doubt?.choices[Number(value)];
  if (!doubt || !choice) return undefined;
  const decisions = withAnswer(review.decisions, doubt, choice.answers, review.wasSaved);
  return { ...review, decisions, view: { name: 'overview' } };
}

function reopen(review: Review, { value }: Step): Review | undefined {
  const doubt = review.offered[Number(value)];
  if (!doubt) return undefined;
  return { ...review, view: { name: 'question', doubt } };
}

function chooseColumn(review: Review, { value }: Step): Review {
  const rest = value.slice(value.indexOf(':') + 1);
  if (value.startsWith('page:')) return { ...review, page: Number(rest) };
  return { ...review, view: { name: 'column', heading: rest } };
}

function giveRole(review: Review, { value }: Step): Review | undefined {
  if (review.view.name !== 'column') return undefined;
  const decisions = [...review.decisions, roleDecision(review.view.heading, value)];
  return { ...review, decisions, view: { name: 'overview' } };
}

/** The review after a step, or undefined if it has no such step. */
export function takeStep(review: Review, step: Step): Review | undefined {
  switch (step.action) {
    case 'answer':
      return answer(review, step);
    case 'reopen':
      return reopen(review, step);
    case 'column':
      return chooseColumn(review, step);
    case 'role':
      return giveRole(review, step);
    case 'overview':
      return { ...review, view: { name: 'overview' } };
    default:
      return undefined;
  }
}
