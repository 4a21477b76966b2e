import { info, notice, setFailed, setOutput } from '@actions/core';
import { context } from '@actions/github';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { UsageError } from '../core/errors.ts';
import { parseTrigger, type WebhookPayload } from '../routing/events.ts';
import { routeTrigger } from '../routing/route.ts';
import { readInputs } from './inputs.ts';
import { writeLog } from './log.ts';

export async function runRouteStep(): Promise<void> {
  const trigger = parseTrigger(context.eventName, context.payload as WebhookPayload);
  if (!trigger) {
    setOutput('status', 'ignored');
    return info('This event contains no request for Forge.');
  }
  const { github, workflowFile } = readInputs();
  const routingResult = await routeTrigger(COMMAND_REGISTRY, github, trigger, {
    file: workflowFile,
    isRunning: true,
  });
  setOutput('status', routingResult.result);
  writeLog(`${routingResult.result}: ${routingResult.detail}`);
  if (routingResult.result === 'waiting') notice(routingResult.detail);
  // Does not fail the step for a `UsageError`: it already has a reply comment, and a failed run sends an email too.
  if (routingResult.result === 'refused' && !(routingResult.error instanceof UsageError))
    setFailed(routingResult.detail);
}
