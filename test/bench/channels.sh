# shellcheck shell=bash disable=SC2154,SC2034
# The suite for channels. hack/bench sources it, and takes node and flags from it.

subscribe one 8081
subscribe hung 8085
for port in 8081 8082 8083 8084; do subscribe four $port; done
k wait --for=condition=Ready subscriptions.messaging.knative.dev --all --timeout=2m >/dev/null

dispatchers() {
  local host
  host=$(k get service one-kn-channel -o jsonpath='{.spec.externalName}')
  pods "$(cut -d. -f2 <<<"$host")" messaging.knative.dev/role=dispatcher,messaging.knative.dev/channel=in-memory-channel "$1"
}

node=$(dispatchers "$node_name")
flags=(-one "$(address one)" -four "$(address four)" -hung "$(address hung)" -dispatcher-containers "$(dispatchers "$container_id")")
