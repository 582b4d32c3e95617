# shellcheck shell=bash disable=SC2154,SC2034
# The suite for Brokers. hack/bench sources it, and takes node and flags from it.

# triggers BROKER COUNT makes one Trigger that the events pass, and others, exact and prefix in turn, that they just miss.
# All share a source. The others have a sink of their own, so that a wrong match fails the run.
triggers() {
  local i dialects=(exact prefix) type=dev.millrace.bench port=8081
  for ((i = 0; i < $2; i++)); do
    cat <<YAML
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata: {name: $1-$i}
spec:
  broker: $1
  filters: [{exact: {source: /millrace/bench}}, {${dialects[i % 2]}: {type: $type}}]
  subscriber: {uri: "http://sinks.$namespace.svc:$port"}
YAML
    type=dev.millrace.bench.$i port=8082
  done | k create -f - >/dev/null
}

# await_triggers asks for all at once, since "kubectl wait" would make a request for each.
await_triggers() {
  local deadline=$((SECONDS + 300))
  while k get triggers -o jsonpath='{range .items[*]}{.status.conditions[?(@.type=="Ready")].status}{"\n"}{end}' | grep -vx True >/dev/null; do
    ((SECONDS < deadline)) || die "the Triggers did not become Ready"
    sleep 2
  done
}

broker_address() { k get broker "$1" -o jsonpath='{.status.address.url}'; }

triggers one 1
await_triggers
if [[ $(broker_address one) == *broker-ingress* ]]; then
  # Knative serves it, with three programs.
  measured() { echo "$(pods knative-eventing 'eventing.knative.dev/brokerRole in (ingress,filter)' "$1"),$(dispatchers one-kne-trigger "$1")"; }
  node=$(measured "$node_name" | tr , '\n' | sort -u | paste -sd,)
  flags=(-broker "$(broker_address one)" -memory-containers "$(measured "$container_id")")
  return
fi

k apply -f test/bench/brokers-ours.yaml >/dev/null
triggers many 1000
triggers durable 1
triggers durable-many 1000
subscribe channel 8081
await_triggers
k wait --for=condition=Ready subscriptions.messaging.knative.dev --all --timeout=3m >/dev/null

shared() { pods "$(k get service one-kn-broker -o jsonpath='{.spec.externalName}' | cut -d. -f2)" messaging.knative.dev/role=dispatcher "$1"; }
node=$(pods "$namespace" app.kubernetes.io/managed-by "$node_name")
[ "$(shared "$node_name")" = "$node" ] || node+=,$(shared "$node_name")
flags=(
  -broker "$(broker_address one)" -broker-many "$(broker_address many)" -memory-containers "$(shared "$container_id")"
  -durable-broker "$(broker_address durable)" -durable-broker-many "$(broker_address durable-many)" -durable "$(address channel)"
  -dispatcher-containers "$(pods "$namespace" messaging.knative.dev/role=dispatcher "$container_id")"
  -bus-containers "$(pods "$namespace" eventbus-name "$container_id")"
)
