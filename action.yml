name: Forge
description: Runs coding agents on issues and pull requests, and resumes their sessions.
branding:
  icon: tool
  color: orange

inputs:
  agent-key:
    description: The model provider's API key. Only the work job needs it. For a Claude subscription's token, see docs/agents.md.
  session-key:
    description: Encrypts session archives in the cache; 32 characters or more. Set it if the agent key is short or often changes.
  base-url:
    description: The base URL of the model provider's API, for a gateway or a self-hosted model.
  github-token:
    description: The token for GitHub's API and for git.
    default: ${{ github.token }}
  push-token:
    description: A token that may write contents and pull requests. Forge pushes code and opens pull requests with it, so that CI starts without approval.
  signing-key:
    description: An SSH private key with no passphrase, which signs Forge's commits of code.
  committer:
    description: The author and committer of code commits, as `Name <email>`. For GitHub to verify a signature, name the signing key's owner.
  deadline-minutes:
    description: The time after which a request stops and saves its state. Keep it well below the job's timeout-minutes.
    default: "50"
  network-timeout-seconds:
    description: The time without a response from GitHub after which a call fails or is retried.
    default: "20"

outputs:
  status:
    description: "Work: done, failed, cancelled or skipped. Route: dispatched, answered, ignored, waiting or refused."
  command:
    description: The command that ran, by its full name.
  job:
    description: The job, such as job_12.
  agent:
    description: The agent that ran.
  prompt:
    description: init, delta or retry. Empty when no agent ran.
  prompt-reason:
    description: Why the prompt was an init prompt.
  prompt-bytes:
    description: The size of the prompt.
  resumed:
    description: Whether a saved session was resumed.
  input-tokens:
    description: This run's input tokens, cached ones included.
  cached-tokens:
    description: The input tokens that were read from the provider's cache.
  output-tokens:
    description: This run's output tokens.
  cost-usd:
    description: This run's cost. Empty when the price is unknown.
  job-cost-usd:
    description: The cost of all of the job's runs.
  context-tokens:
    description: The size of the session's context after this run.
  comment-url:
    description: The comment with the result.

runs:
  using: node24
  main: dist/action.js
  post: dist/action.js
