import type { Env, Program, RequestInterceptor, SandboxSettings } from '../core/program.ts';
import { isLoopbackUrl, toHostPattern } from '../network/origins.ts';
import { type MaskedCredential, maskCredential } from '../network/placeholder-credentials.ts';
import type { Registries } from './registries.ts';
import { pickVariables } from './variables.ts';

/** A host `pattern` that a program may connect to. `kind` selects how the proxy handles the traffic. */
export type NetworkRule = { pattern: string } & (
  | { kind: 'open' }
  | { kind: 'read-only'; isTls: boolean; registryUrl: string; goModuleHosts: string[] }
  | { kind: 'masked'; isTls: true; credential: MaskedCredential }
  | { kind: 'gateway'; isTls: boolean; handleRequest: RequestInterceptor }
);

export interface NetworkPolicy {
  rules: NetworkRule[];
  /** The machine's loopback addresses that are also reachable inside the sandbox. */
  forwardedUrls: URL[];
  /** The variables that the settings pass to the program, with placeholders for the masked ones. */
  env: Env;
}

interface PolicyInputs {
  settings: SandboxSettings;
  registries: Pick<Registries, 'urls' | 'goModuleHosts'>;
  /** The environment of the Forge process. */
  env: NodeJS.ProcessEnv;
}

const EMPTY_ALLOWLISTS = { domains: [], ports: [], variables: [], maskedVariables: {} };

/** Returns the hosts that `program` may connect to, and the variables of `env` that it receives. */
export function buildNetworkPolicy(
  program: Program,
  { settings, registries: { urls: registryUrls, goModuleHosts }, env }: PolicyInputs,
): NetworkPolicy {
  const { gateway, directUrls } = program.model ?? {};
  // An agent that authenticates directly (`directUrls`) may need hosts or variables that only the settings list.
  const { domains, ports, variables, maskedVariables } =
    program.access === 'read' && !directUrls ? EMPTY_ALLOWLISTS : settings;
  const maskedCredentials = Object.entries<string[]>(maskedVariables).flatMap(([name, hosts]) =>
    env[name] ? [{ name, hosts, credential: maskCredential(env[name]) }] : [],
  );
  const openUrls = [
    ...(gateway ? [gateway.url] : []),
    ...(directUrls ?? []),
    ...ports.map((port) => `http://localhost:${port}`),
  ];
  const interceptedUrls = gateway?.interceptedUrls ?? [];
  const describeUrl = (url: string) => ({ pattern: toHostPattern(url), isTls: url.startsWith('https:') });
  const rules: NetworkRule[] = [
    ...interceptedUrls.flatMap((url) =>
      gateway ? { ...describeUrl(url), kind: 'gateway' as const, handleRequest: gateway.handleRequest } : [],
    ),
    ...maskedCredentials.flatMap(({ hosts, credential }) =>
      hosts.map((pattern) => ({ kind: 'masked' as const, isTls: true as const, pattern, credential })),
    ),
    ...[...domains, ...openUrls.map(toHostPattern)].map((pattern) => ({ kind: 'open' as const, pattern })),
    ...registryUrls.map((url) => ({
      ...describeUrl(url),
      kind: 'read-only' as const,
      registryUrl: url,
      goModuleHosts,
    })),
  ];
  const loopbackUrls = [...openUrls, ...interceptedUrls, ...registryUrls]
    .map((url) => new URL(url))
    .filter(isLoopbackUrl);
  return {
    rules,
    forwardedUrls: [...new Map(loopbackUrls.map((url) => [url.host, url])).values()],
    env: {
      ...pickVariables(env, (name) => variables.some((allowedName) => allowedName === name)),
      ...Object.fromEntries(maskedCredentials.map(({ name, credential }) => [name, credential.placeholder])),
    },
  };
}

/** Whether the proxy must decrypt some of the traffic that `rules` allow. */
export function needsCertificateAuthority(rules: NetworkRule[]): boolean {
  return rules.some((rule) => rule.kind !== 'open' && rule.isTls);
}
