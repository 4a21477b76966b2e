import type { ProviderPayload } from './protocols.ts';

/** Matches the types, and Gemini's keys, of server-side tools that have network access or are billed separately. */
const SERVER_TOOL_PATTERN =
  /^(web_?(search|fetch)|code_?(execution|interpreter)|mcp|file_?search|image_generation|google_?(search|maps)|url_?context|advisor|openrouter:)/i;
/** Request fields that enable server-side tools, or that defer the usage to a later request. */
const SERVER_FIELDS = ['mcp_servers', 'container', 'background', 'web_search_options', 'plugins'];
/** Matches the names of the fields whose URL the provider downloads. */
const URL_FIELD_PATTERN = /^(url|image_url|file_url|file_?uri)$/i;

/**
 * Returns the name of a feature in the request `body` that makes the provider contact another host or do unmetered
 * work. A sandboxed program could use such a feature to exfiltrate source code.
 */
export function findRemoteFeature(body: ProviderPayload): string | undefined {
  return (
    SERVER_FIELDS.find((field) => body[field]) ??
    (/:online$/.test(String(body.model)) ? 'model' : undefined) ??
    findInValue(body)
  );
}

function findInValue(rootValue: unknown): string | undefined {
  const pendingValues = [rootValue];
  while (pendingValues.length > 0) {
    const value = pendingValues.pop();
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, childValue] of Object.entries(value)) {
      if (typeof childValue === 'string' && URL_FIELD_PATTERN.test(key) && !childValue.startsWith('data:'))
        return key;
      if (key === 'tools' && Array.isArray(childValue)) {
        const serverToolKind = childValue
          .flatMap(listToolKinds)
          .find((kind) => SERVER_TOOL_PATTERN.test(kind));
        if (serverToolKind) return serverToolKind;
      } else if (!isToolData(value, key)) pendingValues.push(childValue);
    }
  }
  return undefined;
}

function listToolKinds(tool: ProviderPayload | null): string[] {
  const isHostedShell = /^container/.test(tool?.environment?.type);
  return [isHostedShell ? 'code_execution' : String(tool?.type), ...Object.keys(tool ?? {})];
}

/**
 * Returns whether `parent[key]` is the arguments or result of a client-side tool, which the provider does not
 * interpret.
 */
function isToolData(parent: ProviderPayload, key: string): boolean {
  return (parent.type === 'tool_use' && key === 'input') || key === 'functionCall' || key === 'response';
}
