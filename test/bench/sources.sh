# shellcheck shell=bash disable=SC2154,SC2034
# The suite for sources and Sensors. hack/bench sources it, and takes node and flags from it.

k wait --for=condition=Deployed eventbus,eventsources,sensors --all --timeout=3m >/dev/null
# Argo Events says Deployed before its pods run, and they restart until the bus is there.
measured='controller in (eventsource-controller,sensor-controller)'
k rollout status statefulset/eventbus-default-js --timeout=3m >/dev/null
k delete pods -l "$measured" >/dev/null
k wait --for=condition=Ready pods -l "$measured" --timeout=3m >/dev/null

node=$(pods "$namespace" "$measured" "$node_name")
flags=(
  -webhook "http://webhook-eventsource-svc.$namespace.svc:12000"
  -monitor "http://eventbus-default-js-svc.$namespace.svc:8222"
  -source-containers "$(pods "$namespace" eventsource-name "$container_id")"
  -sensor-containers "$(pods "$namespace" sensor-name "$container_id")"
)
