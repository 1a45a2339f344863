// @vitest-environment happy-dom
import { render } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { describe, expect, it } from 'vitest';
import { AfterPaint } from '../../src/screens/shared/AfterPaint.js';

/** What a change from the first verdict commits, in order. */
function commitsOnChangingTo(verdict) {
  const commits = [];
  function Part({ name }) {
    useLayoutEffect(() => void commits.push(name), [name]);
    return name;
  }
  const screen = (of, age) => (
    <>
      <AfterPaint of={of}>
        <Part name={`${age} tools`} />
      </AfterPaint>
      <Part name={`${age} board`} />
    </>
  );
  const { rerender } = render(screen('first', 'old'));
  commits.length = 0;
  rerender(screen(verdict, 'new'));
  return commits;
}

describe('AfterPaint', () => {
  it('holds its children back until a new verdict has been shown', () => {
    expect(commitsOnChangingTo('second')).toEqual(['new board', 'new tools']);
  });

  it.each([
    ['stays', 'first'],
    ['is gone', null],
  ])('shows a change at once when the verdict %s', (_, verdict) => {
    expect(commitsOnChangingTo(verdict)).toEqual(['new tools', 'new board']);
  });
});
