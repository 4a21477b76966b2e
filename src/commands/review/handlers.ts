import type { Handler } from '../../handler/handler.ts';
import { prDismissHandler, prPauseHandler, prResumeHandler } from './control-commands.ts';
import { prFixHandler } from './fix.ts';
import { prReviewHandler } from './review.ts';

export const reviewHandlers: Record<string, Handler> = {
  'pr review': prReviewHandler,
  'pr fix': prFixHandler,
  'pr pause': prPauseHandler,
  'pr resume': prResumeHandler,
  'pr dismiss': prDismissHandler,
};
