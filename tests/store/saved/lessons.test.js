import { expect, test } from 'vitest';
import { enterActivity, throwInLesson } from '../../../src/store/learn/actions.js';
import { playOnMap } from '../../../src/store/learn/on-map.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import { LESSONS_FORMAT } from '../../../src/store/saved/lessons.js';
import { playMove } from '../../../src/tutor/map/run.js';
import { CORE_LESSONS } from '../../../src/tutor/learn/lessons.js';
import { seeded } from '../../seeded.js';
import version1 from './lessons-v1.json';
import version2 from './lessons-v2.json';
import { openTab, shelf } from './tabs.js';

test.each([version1, version2])('version $version opens whole', (stored) => {
  const { value } = decode(LESSONS_FORMAT, JSON.stringify(stored));
  expect(JSON.parse(encode(LESSONS_FORMAT, value))).toEqual({ ...stored, version: 2 });
});

test('half-done lessons outlast a restart', () => {
  const [device, [first]] = [shelf(), CORE_LESSONS];
  const { state } = openTab(device, '#/learn').act(
    enterActivity(first, seeded(1)),
    throwInLesson(first, seeded(1)),
    playOnMap('south-america', (run) =>
      playMove('south-america', run, { kind: 'count', count: 3 }, null),
    ),
  );
  expect(state.learn.runs['south-america'].play.toPlace).toBe(3);
  expect(openTab(device, '#/learn').state.learn).toEqual(state.learn);
});
