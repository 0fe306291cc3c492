import { Flex, Typography } from '@strapi/design-system';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from 'react';
import { useIntl } from 'react-intl';
import { styled, useTheme } from 'styled-components';

import type { TrendSeries } from '../../../../server/src/features/funnel/contract';
import { Card, Hint } from '../../components/Layout';
import { useText } from '../../translations/useText';

export interface Point {
  time: number;
  value: number;
}

const COLORS = {
  listed: 'success600',
  leftOut: 'danger600',
  indexed: 'primary600',
  clicks: 'secondary600',
} as const;
const KEY_MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -30,
  PageUp: 30,
  Home: -Infinity,
  End: Infinity,
};

const Plot = styled.svg`
  width: 100%;
  height: 8rem;
  overflow: visible;
  touch-action: pan-y;

  path {
    vector-effect: non-scaling-stroke;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  &:focus-visible {
    outline: 2px solid ${({ theme }) => theme.colors.primary600};
    outline-offset: 4px;
  }
`;

/** Each series has a scale of its own, from zero. The pointer or the arrow keys choose the day whose value is told. */
export function TrendChart({
  series,
  points,
}: {
  series: TrendSeries;
  points: [Point, ...Point[]];
}): ReactElement {
  const t = useText();
  const { formatDate, formatNumber } = useIntl();
  const color = useTheme().colors[COLORS[series]];
  const [chosen, setChosen] = useState(Infinity);
  const [first] = points;
  const last = points.at(-1) ?? first;
  const position = Math.min(chosen, points.length - 1);
  const shown = points[position] ?? last;

  const highest = Math.max(1, ...points.map(({ value }) => value));
  const xOf = ({ time }: Point): number =>
    last === first ? 100 : (100 * (time - first.time)) / (last.time - first.time);
  const placeOf = (point: Point): string => `${xOf(point)},${100 - (100 * point.value) / highest}`;
  const line = `M${points.map(placeOf).join('L')}`;
  const dateOf = ({ time }: Point): string => formatDate(time, { dateStyle: 'medium', timeZone: 'UTC' });

  function onPointerMove({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distances = points.map((point) => Math.abs(xOf(point) - (100 * (clientX - left)) / width));
    setChosen(distances.indexOf(Math.min(...distances)));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const move = KEY_MOVES[event.key];
    if (move === undefined) return;
    event.preventDefault();
    setChosen(Math.max(0, position + move));
  }

  return (
    <Card gap={2} padding={5}>
      <Typography tag="h3" textColor="neutral600" fontWeight="semiBold">
        {t(`trend.${series}`)}
      </Typography>
      <Flex gap={2} alignItems="baseline" wrap="wrap">
        <Typography variant="beta">{formatNumber(shown.value)}</Typography>
        <Hint>{dateOf(shown)}</Hint>
      </Flex>
      <Plot
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="slider"
        tabIndex={0}
        aria-label={t(`trend.${series}`)}
        aria-valuemin={0}
        aria-valuemax={points.length - 1}
        aria-valuenow={position}
        aria-valuetext={t('trend.value', { date: dateOf(shown), value: shown.value })}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setChosen(Infinity)}
        onKeyDown={onKeyDown}
      >
        <path d={`${line}V100H${xOf(first)}Z`} fill={color} opacity={0.1} />
        <path d={line} fill="none" stroke={color} strokeWidth={1.5} />
        <path d={`M${placeOf(shown)}h0.001`} stroke={color} strokeWidth={8} />
      </Plot>
      <Hint>
        {t('trend.range', { date: dateOf(first), highest: Math.max(...points.map(({ value }) => value)) })}
      </Hint>
    </Card>
  );
}
