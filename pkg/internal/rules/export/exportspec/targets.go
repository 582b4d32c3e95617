package exportspec

import (
	"cmp"
	"maps"
	"math"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// IsTerminating reports whether an endpoint is shutting down, even if it still serves.
func IsTerminating(e discoveryv1.Endpoint) bool { return ptr.Deref(e.Conditions.Terminating, false) }

// endpoints are those of one Service.
type endpoints struct {
	slices []*discoveryv1.EndpointSlice
	gated  map[Pod]bool
}

// each visits the addresses of a slice that should get traffic. gate is the zero Pod unless one waits at its gate.
func (e endpoints) each(slice *discoveryv1.EndpointSlice, visit func(address netip.Addr, gate Pod)) {
	for _, endpoint := range slice.Endpoints {
		pod, isWaiting := WaitingPod(slice.Namespace, endpoint)
		if !isWaiting || !e.gated[pod] {
			pod = Pod{}
		}
		if IsTerminating(endpoint) || !ptr.Deref(endpoint.Conditions.Ready, true) && pod == (Pod{}) {
			continue
		}
		for _, address := range addressesOf(slice, endpoint) {
			visit(address, pod)
		}
	}
}

func addressesOf(slice *discoveryv1.EndpointSlice, endpoint discoveryv1.Endpoint) (addresses []netip.Addr) {
	if slice.AddressType == discoveryv1.AddressTypeFQDN {
		return nil
	}
	for _, text := range endpoint.Addresses {
		if address, err := netip.ParseAddr(text); err == nil {
			addresses = append(addresses, address)
		}
	}
	return addresses
}

// addresses returns those to keep and those that are shutting down. A new pod may have the address of one that is not gone yet.
func (e endpoints) addresses() (keep, terminating []netip.Addr) {
	kept, leaving := map[netip.Addr]bool{}, map[netip.Addr]bool{}
	for _, slice := range e.slices {
		e.each(slice, func(address netip.Addr, _ Pod) { kept[address] = true })
		for _, endpoint := range slice.Endpoints {
			if IsTerminating(endpoint) {
				for _, address := range addressesOf(slice, endpoint) {
					leaving[address] = true
				}
			}
		}
	}
	maps.DeleteFunc(leaving, func(address netip.Addr, _ bool) bool { return kept[address] })
	return slices.SortedFunc(maps.Keys(kept), netip.Addr.Compare), slices.SortedFunc(maps.Keys(leaving), netip.Addr.Compare)
}

// fill gives a group the targets behind some of the Service's ports, and adds the pods of its gated ones to gates.
func (e endpoints) fill(group *targetgroup.Group, ports []corev1.ServicePort, gates map[targetgroup.Target]Pod) {
	isGated := map[targetgroup.Target]bool{}
	for _, slice := range e.slices {
		numbers := numbersIn(slice, ports)
		e.each(slice, func(address netip.Addr, gate Pod) {
			if address.Is4() != (group.AddressType == ipv4) {
				return
			}
			for _, number := range numbers {
				target := netip.AddrPortFrom(address, number)
				isGated[target] = isGated[target] || gate != (Pod{})
				if gate != (Pod{}) {
					gates[target] = gate
				}
			}
		})
	}
	group.Targets = slices.AppendSeq([]targetgroup.Target{}, maps.Keys(isGated))
	slices.SortFunc(group.Targets, targetgroup.Target.Compare)
	for _, target := range group.Targets {
		if isGated[target] {
			group.Gated = append(group.Gated, target)
		}
	}
}

// lack reports whether there are endpoints, and none listens on a port.
func (e endpoints) lack(port corev1.ServicePort) bool {
	hasEndpoints := false
	for _, slice := range e.slices {
		if len(numbersIn(slice, []corev1.ServicePort{port})) > 0 {
			return false
		}
		hasEndpoints = hasEndpoints || len(slice.Endpoints) > 0
	}
	return hasEndpoints
}

// numbersIn returns what a slice's endpoints listen on for some of the Service's ports. That can differ between slices.
func numbersIn(slice *discoveryv1.EndpointSlice, ports []corev1.ServicePort) (numbers []uint16) {
	for _, p := range slice.Ports {
		isNamed := func(port corev1.ServicePort) bool { return port.Name == "" || port.Name == ptr.Deref(p.Name, "") }
		number := ptr.Deref(p.Port, 0)
		if number > 0 && number <= math.MaxUint16 && isTCP(ptr.Deref(p.Protocol, "")) && slices.ContainsFunc(ports, isNamed) {
			numbers = append(numbers, uint16(number))
		}
	}
	return numbers
}

func isTCP(protocol corev1.Protocol) bool {
	return cmp.Or(protocol, corev1.ProtocolTCP) == corev1.ProtocolTCP
}
