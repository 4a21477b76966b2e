import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import { CONTEXT_FILE } from './context.ts';
import { SETTINGS_FILE, type Settings } from './settings.ts';

/** Returns the entry of `workspaces` named `serviceName`, ignoring case. Throws a `UsageError` if there is none. */
export function findService({ workspaces }: Settings, serviceName: string): Settings['workspaces'][number] {
  const matchingService = workspaces.find(({ name }) => name.toLowerCase() === serviceName.toLowerCase());
  if (matchingService) return matchingService;
  const serviceNames = workspaces.map(({ name }) => name);
  const suggestion = findClosestMatch(serviceName, serviceNames);
  const formattedNames = (suggestion ? [suggestion] : serviceNames).map((name) => `\`${name}\``).join(', ');
  throw new UsageError(
    `\`workspaces\` in ${SETTINGS_FILE} has no service \`${serviceName.replace(/[`\s]+/g, ' ')}\`, which \`--service\` or ${CONTEXT_FILE} selects. ${formattedNames ? `Use ${formattedNames}.` : 'Add the service to `workspaces`.'}`,
  );
}
