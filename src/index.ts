// Everything here is a promise to users, so add to it only on purpose.
export type { CheckOptions } from './check/check-trace.ts';
export type { Finding, Outcome, Result, Verdict } from './core/result.ts';
export type { Span } from './core/span.ts';
export { type Reward, type RewardOptions, reward } from './reward/reward.ts';
export type { Weights } from './reward/weights.ts';
export type { Report, Rule, RuleContext } from './rules/rule.ts';
export { check, checkStream, type StreamOptions } from './run/check-rows.ts';
export { summarize, type VoteReport, vote } from './stats/collect.ts';
export type { Rate } from './stats/rate.ts';
export type { Summary } from './stats/summary.ts';
export type { Vote } from './stats/vote.ts';
