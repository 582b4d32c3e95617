#!/usr/bin/env bash
# The local node's volume provisioner. boot.sh starts it.
#   standard  the default class: a tmpfs of the claim's size, which fills up and can be grown, but where a sync costs nothing
#   disk      a directory on the machine's disk, with no limit, for measurements
set -uo pipefail

provisioner=millrace.dev/local
volumes=/var/lib/volumes

create_classes() {
  kubectl apply -f - <<YAML
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
provisioner: $provisioner
allowVolumeExpansion: true
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: $provisioner
volumeBindingMode: WaitForFirstConsumer
YAML
}

# bytes turns a Kubernetes quantity into a number.
bytes() { numfmt --from=auto "${1/k/K}"; }

provision() {
  local namespace=$1 claim=$2 uid=$3 class=$4 mode=$5 size=$6 path=$volumes/pvc-$3
  [ ! -e "$path.made" ] || return 0
  mkdir -p "$path"
  # Only root may write at first, as on a new disk, so a pod needs its fsGroup.
  [ "$class" = disk ] || mountpoint -q "$path" || mount -t tmpfs -o "size=$(bytes "$size"),mode=755" tmpfs "$path" || return
  kubectl apply --server-side --validate=false -f - <<YAML && touch "$path.made"
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-$uid
  annotations: {pv.kubernetes.io/provisioned-by: $provisioner}
spec:
  storageClassName: "$class"
  capacity: {storage: "$size"}
  accessModes: [$mode]
  persistentVolumeReclaimPolicy: Delete
  claimRef: {namespace: "$namespace", name: "$claim", uid: "$uid"}
  local: {path: $path}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: Exists}]}]}}
YAML
}

grow() {
  local namespace=$1 claim=$2 uid=$3 size=$4 capacity="{\"capacity\": {\"storage\": \"$4\"}}"
  mount -o "remount,size=$(bytes "$size")" "$volumes/pvc-$uid" &&
    kubectl -n "$namespace" patch pvc "$claim" --subresource=status --type=merge -p "{\"status\": $capacity}" &&
    kubectl patch pv "pvc-$uid" --type=merge -p "{\"spec\": $capacity}"
}

on_claim() {
  local namespace=$1 claim=$2 uid=$3 class=$4 mode=$5 size=$6 capacity=$7 phase=$8
  if [ "$phase" = Pending ]; then
    provision "$namespace" "$claim" "$uid" "$class" "$mode" "$size"
  elif [ "$phase" = Bound ] && (($(bytes "$size") > $(bytes "$capacity"))); then
    grow "$namespace" "$claim" "$uid" "$size"
  fi
}

on_volume() {
  local name=$1 phase=$2
  [ "$phase" = Released ] && [ -e "$volumes/$name.made" ] || return 0
  ! mountpoint -q "$volumes/$name" || umount -l "$volumes/$name" || return
  kubectl delete pv "$name" --wait=false --ignore-not-found && rm -rf "${volumes:?}/$name" "$volumes/$name.made"
}

# follow KIND HANDLER ANNOTATION FIELDS calls HANDLER with the fields of each object whose annotation names this provisioner,
# and again whenever it changes. After a failure it starts over from a new list.
follow() {
  local kind=$1 handler=$2 template="{.metadata.annotations.$3}|$4|{\"\\n\"}" fields watcher
  while true; do
    exec 3< <(exec kubectl get "$kind" --all-namespaces --watch -o "jsonpath=$template")
    watcher=$!
    while IFS='|' read -r -u 3 -a fields; do
      [ "${fields[0]-}" != $provisioner ] || "$handler" "${fields[@]:1}" || break
    done
    kill "$watcher" 2>/dev/null
    sleep 1
  done
}

until create_classes; do sleep 1; done
follow pvc on_claim 'volume\.kubernetes\.io/storage-provisioner' \
  '{.metadata.namespace}|{.metadata.name}|{.metadata.uid}|{.spec.storageClassName}|{.spec.accessModes[0]}|{.spec.resources.requests.storage}|{.status.capacity.storage}|{.status.phase}' &
follow pv on_volume 'pv\.kubernetes\.io/provisioned-by' '{.metadata.name}|{.status.phase}' &
wait
