import type { ContextItem } from '../engine/turn.ts';
import type { HandlerContext } from '../handler/handler.ts';

/** Loads context items for the agent's prompt. */
export type ContextSource = (context: HandlerContext) => Promise<ContextItem[]>;

export async function collectContext(
  context: HandlerContext,
  sources: ContextSource[],
): Promise<ContextItem[]> {
  return (await Promise.all(sources.map((source) => source(context)))).flat();
}
