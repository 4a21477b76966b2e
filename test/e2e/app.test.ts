// These modules share one App process, and pass in any order.
import './app/forks.ts';
import './app/operations.ts';
import './app/redelivery.ts';
import './app/webhook-handler.ts';
import './app/workers.ts';
