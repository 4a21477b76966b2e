# The events and permissions that the App requests at registration. Changing this file later changes nothing on GitHub.
name: Forge
# An apostrophe in any value would break Probot's registration form.
description: Starts the Forge workflow for labels, pushes and /forge comments.
url: https://github.com/settings/apps

# Only the account that owns the App may install it.
public: false

default_events:
  - issue_comment
  - issues
  - pull_request
  - pull_request_review_comment

default_permissions:
  actions: write # start and stop runs
  contents: read # forge.config.json, and the state on the forge-state branch
  issues: write # remove labels, react, reply
  metadata: read # a sender's permission
  pull_requests: write # the same as for issues
