# errand run resolve-conflicts --input number=42 --input test="npm test"
version: 1
name: Resolve conflicts
description: Merges a pull request's base branch into it, resolves the conflicts and pushes the merge.

inputs:
  number:
    description: The pull request's number.
  test:
    description: A command that must pass before the push.
    default: 'true'

checkout:
  pullRequest: ${{ inputs.number }}

budget: { tokens: 1500000, time: 2h }

steps:
  read:
    forge: { do: change }
    routes:
      - { if: output.state != 'open' || output.conflicts == false, to: end }
      - { if: output.fork, to: refuse }
      - { to: merge }

  # A fork's code is a stranger's, so none of it is run. Errand cannot push there: this fails, and says so.
  refuse:
    forge: { do: pull-request }

  merge:
    workflow:
      id: merge-branch
      inputs: { ref: '${{ steps.read.output.baseRef }}' }
    next: test

  test:
    shell:
      run: eval "$TEST"
      env: { TEST: '${{ inputs.test }}' }
      allowFailure: true
    retry: { attempts: 1 }
    timeout: 30m
    routes:
      - { if: output.exitCode == 0, to: push }
      - { to: mend }

  mend:
    agent:
      prompt: |
        ${{ steps.read.output.baseRef }} has just been merged into this branch, and `${{ inputs.test }}` now fails.
        Find where the two sides no longer fit, and mend that. Weaken no test, and do not commit.

        How the conflicts were resolved:
        ${{ steps.merge.output }}

        <output>
        ${{ steps.test.output.stdout }}
        ${{ steps.test.output.stderr }}
        </output>
    conversation: continue
    retry: { attempts: 3, delay: 10s }
    timeout: 30m
    maxVisits: 3
    next: test

  push:
    forge: { do: pull-request, message: 'Merge ${{ steps.read.output.base }}' }
    next: report

  report:
    forge:
      do: comment
      body: |
        I merged `${{ steps.read.output.base }}` into this branch.

        ${{ steps.merge.output }}

        ${{ steps.mend.output }}

output: ${{ coalesce(steps.merge.output, 'There is nothing to resolve.') }}
