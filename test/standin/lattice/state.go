package lattice

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// The states of a group.
const (
	Creating     = "CREATE_IN_PROGRESS"
	Active       = "ACTIVE"
	CreateFailed = "CREATE_FAILED"
	Deleting     = "DELETE_IN_PROGRESS"
	DeleteFailed = "DELETE_FAILED"
)

// The states of a target.
const (
	Unused      = "UNUSED"
	Initial     = "INITIAL"
	Healthy     = "HEALTHY"
	Unhealthy   = "UNHEALTHY"
	Unavailable = "UNAVAILABLE"
	Draining    = "DRAINING"
)

// Group is a target group.
type Group struct {
	ID, ARN, Name, Type, Status string

	VPC                                    string
	Port                                   int32
	Protocol, ProtocolVersion, AddressType string
	HealthCheck                            HealthCheck

	Tags    map[string]string
	Targets []Target
	// Services has the ARN of the service that uses the group, if one does.
	Services []string

	created, updated, listed, attached time.Time
	// due is when the creation or deletion ends, and doomed says that it then fails.
	due    time.Time
	doomed bool
}

// HealthCheck is the health check in force. Port 0 is each target's own.
type HealthCheck struct {
	Enabled                                               bool
	Protocol, ProtocolVersion, Path, Matcher              string
	Port, Interval, Timeout, HealthyAfter, UnhealthyAfter int32
}

// Target is an address and port in a group.
type Target struct {
	ID   string `json:"id"`
	Port int32  `json:"port"`
	// Status follows from the group and the clock; an edit can only set it to Draining.
	Status string `json:"status,omitempty"`

	registered, drained time.Time
	health              string
}

// Registered returns the targets that are not draining as sorted address:port pairs.
func (g Group) Registered() []string {
	registered := []string{}
	for _, target := range g.Targets {
		if target.Status != Draining {
			registered = append(registered, target.key())
		}
	}
	slices.Sort(registered)
	return registered
}

func (g *Group) clone() Group {
	copied := *g
	copied.Tags, copied.Targets, copied.Services = maps.Clone(g.Tags), slices.Clone(g.Targets), slices.Clone(g.Services)
	return copied
}

// settle ends whatever is due.
func (s *Server) settle() {
	now := s.now()
	s.groups = slices.DeleteFunc(s.groups, func(g *Group) bool {
		return g.Status == Deleting && !g.doomed && !now.Before(g.due)
	})
	for _, g := range s.groups {
		switch {
		case now.Before(g.due):
		case g.Status == Deleting:
			g.Status = DeleteFailed
		case g.Status == Creating && g.doomed:
			g.Status = CreateFailed
		case g.Status == Creating:
			g.Status = Active
		}
		g.Targets = slices.DeleteFunc(g.Targets, func(t Target) bool { return t.Status == Draining && !now.Before(t.drained) })
		for i := range g.Targets {
			g.Targets[i].Status = s.statusOf(g, g.Targets[i], now)
		}
	}
}

func (s *Server) statusOf(g *Group, target Target, now time.Time) string {
	switch {
	case target.Status == Draining:
		return Draining
	case len(g.Services) == 0:
		return Unused
	case !g.HealthCheck.Enabled:
		return Unavailable
	case target.health == "" && min(now.Sub(target.registered), now.Sub(g.attached)) < s.options.InitialTime:
		return Initial
	}
	return cmp.Or(target.health, Healthy)
}

// find takes an ID or an ARN.
func (s *Server) find(identifier string) *Group {
	for _, g := range s.groups {
		if g.ID == identifier || g.ARN == identifier {
			return g
		}
	}
	return nil
}

// Groups returns every group, oldest first, including those that lists do not show yet.
func (s *Server) Groups() []Group {
	defer s.lock()()
	groups := make([]Group, len(s.groups))
	for i, g := range s.groups {
		groups[i] = g.clone()
	}
	return groups
}

// Group returns the group with an ID or ARN.
func (s *Server) Group(identifier string) (Group, bool) {
	defer s.lock()()
	if g := s.find(identifier); g != nil {
		return g.clone(), true
	}
	return Group{}, false
}
