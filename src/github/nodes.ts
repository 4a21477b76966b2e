import type { Comment, Edit } from '../core/thread.ts';

/** The fields of a `CommentNode`, in a conversation or in a review thread. */
export const COMMENT_FIELDS = `
  fullDatabaseId body createdAt lastEditedAt isMinimized
  author { __typename login } editor { __typename login }`;

export type Actor = { __typename?: string; login: string } | null;

export interface AuthoredNode {
  body: string;
  author: Actor;
  editor: Actor;
  lastEditedAt: string | null;
}

export type CommentNode = AuthoredNode & {
  fullDatabaseId: string;
  createdAt: string;
  isMinimized: boolean;
  reactions?: { totalCount: number };
};

/**
 * Returns the login of `actor` in REST format. GraphQL omits the `[bot]` suffix, and returns null for a deleted
 * account.
 */
export function getActorLogin(actor: Actor): string {
  if (!actor) return 'ghost';
  return actor.__typename === 'Bot' ? `${actor.login}[bot]` : actor.login;
}

/** Converts `nodes` to comments, omitting minimized ones (spam or off topic) that `viewerLogin` did not author. */
export function toComments(nodes: CommentNode[], viewerLogin: string): Comment[] {
  return nodes
    .filter(({ isMinimized, author }) => !isMinimized || getActorLogin(author) === viewerLogin)
    .map((node) => toComment(node, viewerLogin));
}

function toComment(node: CommentNode, viewerLogin: string): Comment {
  return {
    id: Number(node.fullDatabaseId),
    author: getActorLogin(node.author),
    isBot: node.author?.__typename === 'Bot',
    isAuthoredByForge: getActorLogin(node.author) === viewerLogin,
    body: node.body,
    createdAt: node.createdAt,
    edit: getLastEdit(node),
    hasEyesReaction: Boolean(node.reactions?.totalCount),
  };
}

export function getLastEdit({ editor, lastEditedAt }: AuthoredNode): Edit | undefined {
  return lastEditedAt ? { actor: getActorLogin(editor), at: lastEditedAt } : undefined;
}
