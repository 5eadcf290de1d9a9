/**
 * The two bash scripts around a command. They are fixed text: the command, its variables and its
 * input reach them as data.
 */

/** Carries the command's variables past the processes that run outside the sandbox. */
export const VARIABLE_PREFIX = 'ERRAND_SET_'

/** Ends the name of a command's pipe once its DSH has died. */
export const ORPHAN_SUFFIX = '.orphan'

/**
 * Runs outside the sandbox, and ends the command's processes when the command exits or when its
 * own stdin gives a line or closes. DSH holds the other end of that, so it closes if DSH is killed.
 *
 * Arguments: a marker; the file for the command's stdin, or nothing; the named pipe to hold;
 * whether the sandbox has process ids of its own; and the command line.
 */
export const SUPERVISOR = `
marker=$1 input=$2 pipe=$3 isolated=$4
shift 4
exec 3<&0 <"\${input:-/dev/null}"
[ -z "$input" ] || rm -f -- "$input"

# DSH's streams are sockets, which a command could not open as /dev/stdout or /dev/stderr.
exec > >(exec cat) 2> >(exec cat >&2)

mkfifo -m 600 -- "$pipe" 2>/dev/null && exec 4<>"$pipe"
leave() { rm -f -- "$pipe" "$pipe${ORPHAN_SUFFIX}"; }
# If DSH has gone already, its successor may have looked for the pipe too early.
if read -t 0 <&3; then leave; exit 143; fi

# Those that left the group, as daemons and GNU timeout do, still have the marker. Linux only.
strays() {
  for file in $(grep -lsF "$marker=" /proc/[0-9]*/environ); do
    read -r stat <"\${file%/*}/stat" || continue
    set -- \${stat##*) }
    [ "$3" = "$group" ] || echo "\${stat%% *}"
  done
}
signal() { kill "-$1" -- "-$group" $(strays); }

# The group, less bubblewrap's own two processes: all in its namespace are killed when those end.
sandboxed() {
  for file in $(grep -lsE "\\) . [0-9]+ $group " /proc/[0-9]*/stat); do
    read -r stat <"$file" || continue
    set -- \${stat##*) }
    [ "$2" = $$ ] || [ "$2" = "$group" ] || echo "\${stat%% *}"
  done
}

# A namespace's first process outlasts the others, and may then wait long to be reaped.
alive() {
  if $isolated; then grep -qsE "\\) [^Z] [0-9]+ $group " /proc/[0-9]*/stat; else signal 0; fi
}

finish() {
  trap '' TERM
  if alive; then
    { $isolated && kill -TERM $(sandboxed) $(strays); } || signal TERM
    sleep 2 &
    while kill -0 $! && alive; do sleep 0.05; done
    kill -KILL $!
    # Bounded, because a process that nobody reaps still counts as one of the group.
    for _ in 1 2 3 4 5; do alive && signal KILL && sleep 0.05 || break; done
  fi
  kill -KILL -- "-$watchdog"
  leave
  exit "$1"
}

set -m
"$@" 3<&- 4<&- &
group=$!
exec </dev/null >/dev/null 2>&1
trap 'finish 143' TERM
# It has a group of its own, so that it can stand in if this script is killed.
{
  # An inherited TMOUT would end this wait, as if DSH had died.
  TMOUT=0 read -r _ <&3 || mv -- "$pipe" "$pipe${ORPHAN_SUFFIX}"
  kill -TERM $$
  sleep 3
  signal KILL
  leave
} &
watchdog=$!
set +m
wait "$group"
finish $?
`

/**
 * Runs inside the sandbox, where variables such as PATH and LD_PRELOAD can no longer undo it. It
 * stays as the command's parent because bubblewrap kills its own child with no time to clean up.
 *
 * Where the sandbox has process ids of its own, all in it are killed when this exits, so it first
 * gives the others their time.
 *
 * Arguments: the marker, the command, and whether the sandbox has process ids of its own.
 */
export const LAUNCHER = `
errand_path=$PATH
for errand_name in \${!${VARIABLE_PREFIX}*}; do
  export "\${errand_name#${VARIABLE_PREFIX}}=\${!errand_name}" || exit 125
  unset "$errand_name"
done
export "$1=1"

errand_stopped=false errand_isolated=false
$3 && [ $$ = 2 ] && errand_isolated=true && trap errand_stopped=true TERM
$errand_stopped || { "$BASH" -c -- "$2" bash 2>&3 3>&-; } 3>&2 2>/dev/null
errand_code=$?

if $errand_isolated; then
  $errand_stopped || kill -TERM -- -1
  for _ in {1..40}; do kill -0 -- -1 && PATH=$errand_path sleep 0.05 || break; done
fi 2>/dev/null
exit $errand_code
`
