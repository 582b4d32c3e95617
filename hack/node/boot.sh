#!/usr/bin/env bash
# The local node's first process. hack/cluster starts it in new namespaces.
set -euo pipefail
[ $$ = 1 ] || { echo "start the node with hack/cluster up" >&2 && exit 1; }

state=$1
address=10.244.0.1 pods=10.244.0.0/24 services=10.96.0.0/16
export KUBECONFIG=$state/kubeconfig
unset http_proxy https_proxy HTTP_PROXY HTTPS_PROXY

mount_private_trees() {
  mkdir -p var/lib var/log
  mount --make-rprivate /
  mount --make-rshared /
  mount -t tmpfs tmpfs /run
  mount --bind var/lib /var/lib
  mount --bind var/log /var/log
  # Pods need one /proc that has nothing mounted over it.
  mkdir /run/proc
  mount -t proc proc /run/proc
}

mount_sys() {
  if [ -e /sys/fs/cgroup/cgroup.controllers ]; then
    mount -t sysfs sysfs /sys
    mount -t cgroup2 cgroup2 /sys/fs/cgroup
    # A v2 cgroup can hand controllers down only while it holds no process itself.
    mkdir /sys/fs/cgroup/node
    echo $$ >/sys/fs/cgroup/node/cgroup.procs
    while grep -q . /sys/fs/cgroup/cgroup.procs; do sleep 0.05; done
    sed 's/[^ ]\+/+&/g' /sys/fs/cgroup/cgroup.controllers >/sys/fs/cgroup/cgroup.subtree_control
    return
  fi
  local hierarchies name controller
  hierarchies=$(awk -F: '$2 != "" { print $2 }' /proc/self/cgroup)
  mount -t sysfs sysfs /sys
  mount -t tmpfs tmpfs /sys/fs/cgroup
  for name in $hierarchies; do
    mkdir "/sys/fs/cgroup/${name#name=}"
    mount -t cgroup -o "${name/name=/none,name=}" cgroup "/sys/fs/cgroup/${name#name=}"
    [[ $name != *,* ]] || for controller in ${name//,/ }; do ln -s "$name" "/sys/fs/cgroup/$controller"; done
  done
}

# The kubelet would set these for the whole machine, even from a user namespace.
shield_kernel_settings() {
  local setting file
  for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    file=$(mktemp -p /run)
    echo "${setting#*=}" >"$file"
    mount --bind "$file" "/proc/sys/${setting%=*}"
  done
}

create_network() {
  hostname node
  ip link set lo up
  # A fixed MAC address: a bridge otherwise borrows a pod's and changes it when that pod goes.
  ip link add cni0 address 02:00:0a:f4:00:01 type bridge
  ip addr add $address/24 dev cni0
  ip link set cni0 up promisc on
  ip route add $services dev cni0
  [ -e /proc/sys/net/bridge ] || { echo "the kernel module br_netfilter is needed: modprobe br_netfilter" && exit 1; }
  sysctl -qw net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1
}

write_configuration() {
  local plugins
  for plugins in /usr/lib/cni /usr/libexec/cni /opt/cni/bin; do [ ! -x $plugins/bridge ] || break; done
  mkdir cni pki
  cat >cni/pods.conflist <<JSON
{
  "cniVersion": "0.4.0",
  "name": "pods",
  "plugins": [{
    "type": "bridge", "bridge": "cni0", "isGateway": true, "hairpinMode": true,
    "ipam": {"type": "host-local", "subnet": "$pods", "routes": [{"dst": "0.0.0.0/0"}]}
  }]
}
JSON
  cat >containerd.toml <<TOML
version = 2
[plugins."io.containerd.internal.v1.opt"]
path = "/var/lib/containerd-opt"
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/pause:1"
restrict_oom_score_adj = true
disable_apparmor = true
disable_hugetlb_controller = true
cni = {bin_dir = "$plugins", conf_dir = "$state/cni"}
TOML
  cat >kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
featureGates: {KubeletInUserNamespace: true}
cgroupDriver: cgroupfs
failSwapOn: false
clusterDNS: [$address]
clusterDomain: cluster.local
resolvConf: ""
volumePluginDir: /var/lib/kubelet/volumeplugins
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
authentication: {x509: {clientCAFile: $state/pki/admin.crt}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
evictionHard: {memory.available: 100Mi}
imageGCHighThresholdPercent: 100
# Mounted ConfigMaps and Secrets follow within seconds, not a minute.
syncFrequency: 5s
YAML
  cat >Corefile <<CORE
.:53 {
  bind $address
  kubernetes cluster.local {
    kubeconfig $KUBECONFIG local
  }
}
CORE
  openssl genrsa -out pki/tokens.key 2048
  openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /O=system:masters/CN=admin \
    -keyout pki/admin.key -out pki/admin.crt
  # No proxy uses it, but servers that delegate authentication complain where there is none.
  openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=front-proxy -keyout /dev/null -out pki/front-proxy.crt
}

start() { "$@" >"logs/$1.log" 2>&1 & }
retry() { until "$@" >/dev/null 2>&1; do sleep 0.3; done; }

start_control_plane() {
  start etcd --data-dir /run/etcd --listen-peer-urls http://127.0.0.1:2380 \
    --listen-client-urls http://127.0.0.1:2379 --advertise-client-urls http://127.0.0.1:2379
  # OwnerReferencesPermissionEnforcement is on in OpenShift, so our RBAC has to pass it.
  # MutatingAdmissionPolicy is off by default in this version, and SinkBindings use it where it is on.
  start kube-apiserver --etcd-servers=http://127.0.0.1:2379 --cert-dir=pki --advertise-address=$address \
    --service-cluster-ip-range=$services --client-ca-file=pki/admin.crt --authorization-mode=RBAC \
    --enable-admission-plugins=OwnerReferencesPermissionEnforcement \
    --feature-gates=MutatingAdmissionPolicy=true --runtime-config=admissionregistration.k8s.io/v1beta1=true \
    --service-account-key-file=pki/tokens.key --service-account-signing-key-file=pki/tokens.key \
    --service-account-issuer=https://kubernetes.default.svc --kubelet-preferred-address-types=InternalIP \
    --kubelet-client-certificate=pki/admin.crt --kubelet-client-key=pki/admin.key \
    --requestheader-client-ca-file=pki/front-proxy.crt --requestheader-allowed-names=front-proxy \
    --requestheader-username-headers=X-Remote-User

  retry test -s pki/apiserver.crt
  kubectl config set-cluster local --server=https://$address:6443 --certificate-authority=pki/apiserver.crt --embed-certs
  kubectl config set-credentials admin --client-certificate=pki/admin.crt --client-key=pki/admin.key --embed-certs
  kubectl config set-context local --cluster=local --user=admin
  kubectl config use-context local
  retry kubectl get --raw /readyz

  start kube-controller-manager --kubeconfig="$KUBECONFIG" --leader-elect=false --secure-port=0 \
    --service-account-private-key-file=pki/tokens.key --root-ca-file=pki/apiserver.crt \
    --kube-api-qps=200 --kube-api-burst=400
  start kube-scheduler --kubeconfig="$KUBECONFIG" --leader-elect=false --secure-port=0
}

start_node() {
  retry ctr -n k8s.io images import pause.tar
  start kubelet --kubeconfig="$KUBECONFIG" --config=kubelet.yaml --node-ip=$address
  # The zeros keep kube-proxy away from the machine's connection tracking settings.
  start kube-proxy --kubeconfig="$KUBECONFIG" --proxy-mode=nftables --cluster-cidr=$pods --oom-score-adj=0 \
    --conntrack-max-per-core=0 --conntrack-tcp-timeout-established=0 --conntrack-tcp-timeout-close-wait=0
  start coredns -conf Corefile
  bash volumes.sh >logs/volumes.log 2>&1 &
  retry kubectl wait --for=condition=Ready node/node --timeout=2s
  retry kubectl get serviceaccount default
  retry kubectl get storageclass standard
}

cd "$state"
export HOME=$state
mount_private_trees
mount_sys
shield_kernel_settings
create_network
write_configuration
start containerd -c containerd.toml
start_control_plane
start_node
touch ready
wait
