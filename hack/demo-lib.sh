# shellcheck shell=bash
# Sourced by the demos. What calls kubectl or curl needs the node's network.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

namespace=default
# run tells this run's events from those of earlier ones.
run=$(date +%s)

k() { kubectl -n "$namespace" "$@"; }
chapter() { printf '\n--- %s ---\n' "$*"; }
indent() { sed 's/^/    /'; }

# await WHAT CMD... retries a command for three minutes.
await() {
  local what=$1 deadline=$((SECONDS + 180))
  shift
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)); then
      k get pods >&2
      die "gave up waiting for $what"
    fi
    sleep 0.5
  done
}

# apply FILE... names each object.
apply() {
  say "Applying $*"
  k apply "${@/#/--filename=}" | indent
}

ready_message() { k get "$1" -o jsonpath="{.status.conditions[?(@.type=='Ready')].message}"; }

await_ready() {
  local object
  for object; do
    k wait --for=condition=Ready --timeout=3m "$object" >/dev/null || die "$object is not Ready: $(ready_message "$object")"
    echo "$object is Ready" | indent
  done
}

# The node does not use the cluster's DNS, so it reaches a Service by its address.
service_address() { kubectl -n "${2:-$namespace}" get service "$1" -o jsonpath='{.spec.clusterIP}'; }

request() { curl -sS --fail --noproxy '*' --max-time 30 -o /dev/null "$@"; }

# post LABEL URL JSON [CURL OPTION...] prints the answer's status, and fails unless it is 2xx.
post() { request -w "    $1: %{http_code}\n" "$2" -H 'content-type: application/json' -d "$3" "${@:4}"; }

# await_webhook NAME sets webhook to the base URL of an EventSource, once the node's proxy leads there.
await_webhook() {
  webhook=http://$(service_address "$1-eventsource-svc"):12000
  await "the webhook's Service" request "$webhook/health"
}

restarts() { k get pod "$1" -o jsonpath='{.status.containerStatuses[0].restartCount}'; }
is_back() { (($(restarts "$1") > $2)) && k wait --for=condition=Ready --timeout=0 "pod/$1"; }

# crash SELECTOR [CMD...] kills the process of a pod, runs the command meanwhile, and waits for the next process.
crash() {
  local pod container before pid
  pod=$(k get pods -l "$1" -o jsonpath='{.items[0].metadata.name}')
  container=$(k get pod "$pod" -o jsonpath='{.status.containerStatuses[0].containerID}')
  before=$(restarts "$pod")
  [ -n "$container" ] || die "$pod has no container"
  pid=$({ grep -lsF "${container#*://}" /proc/[0-9]*/cgroup || true; } | cut -d/ -f3)
  [[ $pid =~ ^[0-9]+$ ]] || die "cannot find the process of $pod"
  say "kill -9 $pid, the process of $pod"
  kill -9 "$pid"
  "${@:2}"
  await "$pod to run again" is_back "$pod" "$before"
  echo "$pod runs again" | indent
}
