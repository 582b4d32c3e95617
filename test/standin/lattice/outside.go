package lattice

import (
	"cmp"
	"slices"
	"time"
)

// Add stores a group that somebody else made, unchecked, and returns it. What is left out is that of
// an active IPv4 HTTP group on port 80 in the VPC.
func (s *Server) Add(group Group) Group {
	defer s.lock()()
	g := s.insert(group.clone())
	s.accept(g)
	s.settle()
	return g.clone()
}

func (s *Server) insert(g Group) *Group {
	g.ID = s.newID("tg-")
	g.ARN, g.Name = s.arn("targetgroup/"+g.ID), cmp.Or(g.Name, "other-"+g.ID)
	g.Type, g.Status, g.VPC = cmp.Or(g.Type, "IP"), cmp.Or(g.Status, Active), cmp.Or(g.VPC, s.options.VPC)
	g.created, g.updated = s.now(), s.now()
	g.setDefaults()
	if g.Tags == nil {
		g.Tags = map[string]string{}
	}
	s.groups = append(s.groups, &g)
	return &g
}

// Edit changes a group as somebody else would, unchecked. The function must not call the Server.
func (s *Server) Edit(identifier string, change func(*Group)) {
	defer s.lock()()
	g := s.find(identifier)
	if g == nil {
		s.reporter.Errorf("lattice: there is no group %s to edit", identifier)
		return
	}
	change(g)
	s.accept(g)
}

// accept starts the delays of the states that a test has set by hand.
func (s *Server) accept(g *Group) {
	now := s.now()
	delay, waits := map[string]time.Duration{Creating: s.options.CreateTime, Deleting: s.options.DeleteTime}[g.Status]
	if waits && !now.Before(g.due) {
		g.due = now.Add(delay)
	}
	for i := range g.Targets {
		if target := &g.Targets[i]; target.Status == Draining && target.drained.IsZero() {
			target.drained = now.Add(s.options.DrainTime)
		}
	}
}

// Remove makes a group vanish, whatever it holds.
func (s *Server) Remove(identifier string) {
	s.Edit(identifier, func(gone *Group) {
		s.groups = slices.DeleteFunc(s.groups, func(g *Group) bool { return g == gone })
	})
}

// SetHealth makes the health checks of an address give Initial, Healthy or Unhealthy until it is
// deregistered. That shows once the group is attached and has health checks.
func (s *Server) SetHealth(identifier, address, status string) {
	s.Edit(identifier, func(g *Group) {
		found := false
		for i := range g.Targets {
			if g.Targets[i].ID == address {
				g.Targets[i].health, found = status, true
			}
		}
		if !found {
			s.reporter.Errorf("lattice: %s is no target of %s", address, identifier)
		}
	})
}
