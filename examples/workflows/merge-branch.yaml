# errand run merge-branch --input ref=origin/main
version: 1
name: Merge a branch in
description: Merges a ref into the working tree and resolves the conflicts. The merge is left staged.

inputs:
  ref:
    description: What to merge.
    default: origin/HEAD

steps:
  merge:
    shell:
      # Prints the files in conflict. A merge that was begun before a crash is taken up.
      run: |
        git rev-parse --quiet --verify MERGE_HEAD > /dev/null ||
          git merge --no-commit --no-ff --end-of-options "$REF" >&2 ||
          git rev-parse --quiet --verify MERGE_HEAD > /dev/null || exit 1
        git -c core.quotePath=false diff --name-only --diff-filter=U
      env: { REF: '${{ inputs.ref }}' }
    retry: { attempts: 1 }
    routes:
      - { if: output.stdout == '', to: end }
      - { to: resolve }

  resolve:
    agent:
      prompt: |
        ${{ visit == 1 ? 'Merging ' + inputs.ref + ' left conflicts in these files:\n\n' + steps.merge.output.stdout
          : 'The merge is not finished:\n\n' + steps.verify.output.stdout }}

        For each, read what both sides meant to do, in `git log --merge -p -- FILE`, and write the code that
        keeps both intents. Do not just take one side. Make lock files and other generated files again with
        their tools. Then look for what merged cleanly but no longer fits, such as a call to a renamed
        function, and run the tests. Stage each file with `git add`. Do not commit, abort or rebase.

        End with a line for each file, saying how you resolved it, and name any choice that you doubt.
    conversation: continue
    retry: { attempts: 3, delay: 10s }
    timeout: 30m
    maxVisits: 3
    next: verify

  verify:
    shell:
      # Prints what is left to do.
      run: |
        git rev-parse --quiet --verify MERGE_HEAD > /dev/null ||
          git merge-base --is-ancestor --end-of-options "$REF" HEAD ||
          echo "The merge of $REF was abandoned. Begin it again."
        git diff --name-only --diff-filter=U | sed 's/$/ is not staged./'
        printf %s "$FILES" | while IFS= read -r file; do
          if grep -qsE '^(<{7}|>{7})( |$)' -- "$(git rev-parse --show-toplevel)/$file"; then
            echo "$file still has conflict markers."
          fi
        done
      env: { REF: '${{ inputs.ref }}', FILES: '${{ steps.merge.output.stdout }}' }
    retry: { attempts: 1 }
    routes:
      - { if: output.stdout == '', to: end }
      - { to: resolve }

output: ${{ coalesce(steps.resolve.output, 'There were no conflicts.') }}
