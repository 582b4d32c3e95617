# shellcheck shell=bash disable=SC2154,SC2034
# The suite for channels. hack/bench sources it, and takes node and flags from it.

subscribe one 8081
subscribe hung 8085
for port in 8081 8082 8083 8084; do subscribe four $port; done
k wait --for=condition=Ready subscriptions.messaging.knative.dev --all --timeout=2m >/dev/null

node=$(dispatchers one "$node_name")
flags=(-one "$(address one)" -four "$(address four)" -hung "$(address hung)" -dispatcher-containers "$(dispatchers one "$container_id")")
