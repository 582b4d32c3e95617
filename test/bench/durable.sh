# shellcheck shell=bash disable=SC2154,SC2034
# The suite for durable channels. hack/bench sources it, and takes node and flags from it.

subscribe one 8081
subscribe memory 8081
subscribe two 8081
subscribe two 8085
k wait --for=condition=Ready subscriptions.messaging.knative.dev --all --timeout=3m >/dev/null

node=$(pods "$namespace" app.kubernetes.io/managed-by "$node_name")
[ "$(dispatchers memory "$node_name")" = "$node" ] || node+=,$(dispatchers memory "$node_name")
flags=(
  -durable "$(address one)" -hung "$(address two)"
  -dispatcher-containers "$(pods "$namespace" messaging.knative.dev/role=dispatcher "$container_id")"
  -one "$(address memory)" -memory-containers "$(dispatchers memory "$container_id")"
  -bus-containers "$(pods "$namespace" eventbus-name "$container_id")"
)
