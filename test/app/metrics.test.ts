import { expect, test } from '@jest/globals';
import { createMetrics } from '../../app/metrics.ts';

test('the names, types and labels of the metrics are unchanged', async () => {
  const { registry } = createMetrics({ countOpenRequests: async () => ({ parked: 2 }) });
  const signatures = registry
    .getMetricsAsArray()
    .filter(({ name }) => !/^(nodejs|process)_/.test(name))
    .map(({ name, type, labelNames }) => `${type} ${name}{${labelNames}}`);
  const samples = (await registry.getSingleMetricAsString('forge_queue_requests')).match(/^forge.*/gm);
  expect({ signatures, samples }).toMatchSnapshot();
});
