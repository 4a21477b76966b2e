const roundValue = (value) => Number(value.toPrecision(3));

export const createMaxTargetRow = (name, value, unit, limit) => ({
  name,
  value: roundValue(value),
  unit,
  target: `<= ${limit}`,
  met: value <= limit,
});

export const createMinTargetRow = (name, value, unit, limit) => ({
  name,
  value: roundValue(value),
  unit,
  target: `>= ${limit}`,
  met: value >= limit,
});

/** Creates a row for a metric that has no target. */
export const createMetricRow = (name, value, unit) => ({
  name,
  value: roundValue(value),
  unit,
  target: null,
  met: null,
});

export const calculateMedian = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
