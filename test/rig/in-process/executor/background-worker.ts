// The entry point of a local loop's background process, with the fake agent.
import { registerAgent } from '../../../../src/agents/registry.ts';
import { fakeAgent } from './fake-agent.ts';

registerAgent(fakeAgent);
await import('../../../../src/cli/worker.ts');
