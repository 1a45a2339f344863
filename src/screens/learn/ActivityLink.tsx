import type { ComponentProps } from 'react';
import { goToActivity } from '../../store/learn/actions.js';
import type { ActivityId } from '../../tutor/learn/activity.js';
import type { Chapter } from '../../tutor/learn/lessons.js';
import { useHost } from '../context.js';
import { Link } from '../shared/Link.js';

interface Props extends Omit<ComponentProps<typeof Link>, 'to' | 'id'> {
  readonly id: ActivityId | Chapter;
}

export function ActivityLink({ id, ...rest }: Props) {
  const { random } = useHost();
  return <Link to={{ view: 'learn', subject: id }} action={goToActivity(id, random)} {...rest} />;
}
