package lattice

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"

	"k8s.io/utils/ptr"
)

type targetInput struct {
	ID   string `json:"id"`
	Port *int32 `json:"port"`
}

// in returns the target that is meant: without a port, it has the group's.
func (t targetInput) in(g *Group) Target {
	return Target{ID: t.ID, Port: ptr.Deref(t.Port, g.Port)}
}

func (t Target) key() string { return net.JoinHostPort(t.ID, strconv.Itoa(int(t.Port))) }

func (t Target) is(other Target) bool { return t.ID == other.ID && t.Port == other.Port }

type targetFailure struct {
	Target
	Code    string `json:"failureCode"`
	Message string `json:"failureMessage"`
}

type targetResults struct {
	Successful   []Target        `json:"successful"`
	Unsuccessful []targetFailure `json:"unsuccessful"`
}

func (r *request) checkTargets() problems {
	var wrong problems
	wrong.size("targets", string(r.operation)+"Request.targets", len(r.Targets))
	for _, target := range r.Targets {
		wrong.text("targets.id", "Target.id", &target.ID)
		wrong.number("targets.port", "Port", target.Port)
	}
	return wrong
}

// each applies a change to the targets of a request that no fault spoils.
func (s *Server) each(req *request, change func(Target) *targetFailure) targetResults {
	results := targetResults{[]Target{}, []targetFailure{}}
	for _, in := range req.Targets {
		target := in.in(req.group)
		if slices.Contains(req.fault.Unsuccessful, target.ID) {
			results.Unsuccessful = append(results.Unsuccessful, *s.failure(target, "injected fault"))
		} else if failed := change(target); failed != nil {
			results.Unsuccessful = append(results.Unsuccessful, *failed)
		} else {
			results.Successful = append(results.Successful, target)
		}
	}
	return results
}

// failure makes up a code each time: AWS documents none, so no client may depend on one.
func (s *Server) failure(target Target, message string) *targetFailure {
	return &targetFailure{target, s.newID("Failure-"), message}
}

func (s *Server) register(req *request) (any, *refusal) {
	g, wrong := req.group, req.checkTargets()
	if refused := cmp.Or(wrong.refusal(), g.mustBe(Active)); refused != nil {
		return nil, refused
	}
	before := slices.Clone(g.Targets)
	results := s.each(req, func(target Target) *targetFailure { return s.registerOne(g, target) })
	if len(g.Targets) > max(s.options.MaxTargets, len(before)) {
		g.Targets = before
		return nil, refuse(http.StatusPaymentRequired, g.ID, "a target group has at most %d targets", s.options.MaxTargets)
	}
	return results, nil
}

func (s *Server) registerOne(g *Group, target Target) *targetFailure {
	if problem := s.addressProblem(g, target.ID); problem != "" {
		return s.failure(target, problem)
	}
	fresh := Target{ID: target.ID, Port: target.Port, registered: s.now()}
	switch i := slices.IndexFunc(g.Targets, target.is); {
	case i < 0 && len(g.Targets) >= s.options.MaxTargets && s.options.Assume.QuotaFailsSingleTargets:
		return s.failure(target, "the target group has its quota of targets")
	case i < 0:
		g.Targets = append(g.Targets, fresh)
	case g.Targets[i].Status != Draining:
	case s.options.Assume.Draining == Revives:
		g.Targets[i] = fresh
	case s.options.Assume.Draining == IsRefused:
		return s.failure(target, "the target is draining")
	}
	return nil
}

// sharedAddresses (RFC 6598) count as private.
var sharedAddresses = netip.MustParsePrefix("100.64.0.0/10")

func (s *Server) addressProblem(g *Group, id string) string {
	address, err := netip.ParseAddr(id)
	switch {
	case err != nil:
		return "the target is not an IP address"
	case address.Is4() != (g.AddressType == "IPV4"):
		return "the address is not of the group's type, " + g.AddressType
	case address.Is4() && !address.IsPrivate() && !sharedAddresses.Contains(address):
		return "the address is not private"
	case g.VPC != s.options.VPC || !slices.ContainsFunc(s.options.Subnets, func(p netip.Prefix) bool { return p.Contains(address) }):
		return "the address is in no subnet of " + g.VPC
	}
	return ""
}

func (s *Server) deregister(req *request) (any, *refusal) {
	g, wrong := req.group, req.checkTargets()
	if refused := cmp.Or(wrong.refusal(), g.mustBe(Active, CreateFailed, DeleteFailed)); refused != nil {
		return nil, refused
	}
	drained := s.now()
	if len(g.Services) > 0 || s.options.Assume.UnusedDrainSlowly {
		drained = drained.Add(s.options.DrainTime)
	}
	return s.each(req, func(target Target) *targetFailure {
		i := slices.IndexFunc(g.Targets, target.is)
		if i < 0 {
			return &targetFailure{target, "TargetNotFound", "the target is not registered"}
		}
		if g.Targets[i].Status != Draining {
			g.Targets[i].Status, g.Targets[i].drained = Draining, drained
		}
		return nil
	}), nil
}
