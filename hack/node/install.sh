#!/usr/bin/env bash
# Installs what the local node needs and the machine lacks. Kubernetes itself goes to the given directory.
set -euo pipefail
# shellcheck source=hack/lib.sh
source "$(dirname "$0")/../lib.sh"

programs=$1
PATH=$PATH:/usr/sbin:/sbin

install_system_packages() {
  local missing=() pair
  for pair in containerd:containerd ctr:containerd runc:runc nft:nftables iptables:iptables conntrack:conntrack \
    ip:iproute2 openssl:openssl curl:curl pgrep:procps nsenter:util-linux; do
    command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  [ -x /usr/lib/cni/bridge ] || [ -x /usr/libexec/cni/bridge ] || [ -x /opt/cni/bin/bridge ] ||
    missing+=(containernetworking-plugins)
  [ ${#missing[@]} -gt 0 ] || return 0

  command -v apt-get >/dev/null || die "install these packages and try again: ${missing[*]}"
  say "Installing ${missing[*]}"
  apt-get update -qq
  # SYSTEMD_OFFLINE keeps the packages from starting their services.
  DEBIAN_FRONTEND=noninteractive SYSTEMD_OFFLINE=1 apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

build_kubernetes() {
  local modules=$root/hack/node/programs version
  version=$(go list -C "$modules/kubernetes" -m -f '{{.Version}}' k8s.io/kubernetes)
  say "Building Kubernetes $version, etcd and CoreDNS from source (about ten minutes; micromamba would download them)"
  local stamp=k8s.io/component-base/version minor=${version#v1.}
  go build -C "$modules/kubernetes" -o "$programs/bin/" \
    -ldflags "-s -w -X $stamp.gitVersion=$version -X $stamp.gitMajor=1 -X $stamp.gitMinor=${minor%.*}" tool
  mv "$programs/bin/server" "$programs/bin/etcd"
  go build -C "$modules/coredns" -o "$programs/bin/coredns" -ldflags '-s -w' .
}

install_kubernetes() {
  [ ! -e "$programs/installed" ] || return 0
  if command -v micromamba >/dev/null; then
    say "Downloading Kubernetes, etcd and CoreDNS"
    micromamba create -y -q -p "$programs/conda" --override-channels -c conda-forge \
      kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd coredns
    ln -sfT conda/bin "$programs/bin"
  else
    build_kubernetes
  fi
  touch "$programs/installed"
}

build_pause_image() {
  [ ! -e "$programs/pause.tar" ] || return 0
  go build -C "$root/hack/tools" -ldflags '-s -w' -o "$programs/pause" ./pause
  tool image -name localhost/pause:1 -output "$programs/pause.tar" "$programs/pause"
}

mkdir -p "$programs"
install_system_packages
install_kubernetes
build_pause_image
