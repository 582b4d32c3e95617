# shellcheck shell=bash disable=SC2034
# Sourced by the scripts beside it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
output=$root/_output

# The same flags as the Makefile's, so that everything shares one build cache.
export CGO_ENABLED=0
[[ ${GOFLAGS-} == *-trimpath* ]] || export GOFLAGS="${GOFLAGS-} -trimpath"

say() { echo "==> $*"; }
die() {
  echo "error: $*" >&2
  exit 1
}

# tool NAME ARGS... builds a program of a module under hack/ and runs it.
tool() {
  local name=$1 module=tools package
  shift
  case $name in
  image | editcrd) package=./$name ;;
  controller-gen) package=sigs.k8s.io/controller-tools/cmd/$name ;;
  golangci-lint) module=lint package=github.com/golangci/golangci-lint/v2/cmd/$name ;;
  *) package=k8s.io/code-generator/cmd/$name ;;
  esac
  go build -C "$root/hack/$module" -o "$output/tools/$name" "$package" || return
  "$output/tools/$name" "$@"
}

# load_image NAME builds an image, gives it to the local cluster, and sets image to a name that follows its content.
load_image() {
  "$root/hack/cluster" exec true
  "$root/hack/image" "$1"
  "$root/hack/cluster" load "$output/$1.tar" >/dev/null
  image=localhost/$1:$(cut -c8-19 "$output/$1.digest")
}

# install_system_packages PROGRAM[=PACKAGE]... installs the package of each program that is missing.
install_system_packages() {
  local missing=() wanted
  for wanted in "$@"; do
    command -v "${wanted%=*}" >/dev/null || missing+=("${wanted#*=}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  command -v apt-get >/dev/null || die "install these packages and try again: ${missing[*]}"
  [ "$(id -u)" = 0 ] || die "run this as root, or install these packages and try again: ${missing[*]}"
  say "Installing ${missing[*]}"
  apt-get update -qq
  # SYSTEMD_OFFLINE keeps the packages from starting their services, and RUNLEVEL does where there is no systemd.
  DEBIAN_FRONTEND=noninteractive SYSTEMD_OFFLINE=1 RUNLEVEL=1 \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
