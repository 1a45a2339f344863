// The words of both courses.
export * from './learn/beliefs.js';
export * from './learn/course.js';
export * from './learn/feedback.js';
export * from './learn/lessons.js';
export * from './learn/map.js';
export * from './learn/prompts.js';
export * from './learn/territories.js';
export * from './names.js';
