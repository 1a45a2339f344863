'use client';

export type { RiskTutorProps } from '../props.js';
export { RiskTutor } from '../RiskTutor.js';
export type { VerdictDetail } from '../verdict.js';
