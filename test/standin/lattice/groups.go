package lattice

import (
	"cmp"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"time"

	"k8s.io/utils/ptr"
)

// groupOutput has the members of every answer about a group.
type groupOutput struct {
	ID             string       `json:"id"`
	ARN            string       `json:"arn"`
	Status         string       `json:"status"`
	Name           string       `json:"name,omitempty"`
	Type           string       `json:"type,omitempty"`
	Config         *groupConfig `json:"config,omitempty"`
	Created        time.Time    `json:"createdAt,omitzero"`
	Updated        time.Time    `json:"lastUpdatedAt,omitzero"`
	Services       []string     `json:"serviceArns,omitempty"`
	FailureCode    string       `json:"failureCode,omitempty"`
	FailureMessage string       `json:"failureMessage,omitempty"`
}

func (g *Group) written() groupOutput {
	return groupOutput{ID: g.ID, ARN: g.ARN, Status: g.Status, Name: g.Name, Type: g.Type, Config: g.config()}
}

func (g *Group) read() groupOutput {
	out := g.written()
	out.Created, out.Updated, out.Services = g.created.UTC(), g.updated.UTC(), slices.Clone(g.Services)
	return out
}

// creation is what a client token replays.
type creation struct {
	input  input
	output groupOutput
}

func (s *Server) createGroup(req *request) (any, *refusal) {
	wanted, refused := s.groupFrom(req.input)
	if refused != nil {
		return nil, refused
	}
	if earlier, replay := s.creations[ptr.Deref(req.ClientToken, "")]; replay {
		if !reflect.DeepEqual(earlier.input, req.input) {
			return nil, refuse(http.StatusConflict, earlier.output.ID, "the client token was used with other parameters")
		}
		req.call.Group = earlier.output.ID
		return earlier.output, nil
	}
	if refused := s.roomFor(wanted); refused != nil {
		return nil, refused
	}
	g := s.insert(wanted)
	g.due, g.listed = g.created.Add(s.options.CreateTime), g.created.Add(s.options.ListDelay)
	g.doomed = takeOne(&s.failingCreates)
	if req.ClientToken != nil {
		s.creations[*req.ClientToken] = creation{req.input, g.written()}
	}
	req.call.Group = g.ID
	return g.written(), nil
}

func (s *Server) groupFrom(in input) (Group, *refusal) {
	var wrong problems
	wrong.require("name", in.Name != nil)
	wrong.require("type", in.Type != nil)
	wrong.text("name", "TargetGroupName", in.Name)
	wrong.text("type", "TargetGroupType", in.Type)
	wrong.text("clientToken", "ClientToken", in.ClientToken)
	if ptr.Deref(in.Type, "IP") != "IP" {
		wrong.add("type", "must be IP, the only one that the stand-in creates")
	}
	s.checkTags(&wrong, nil, in.Tags)
	c := cmp.Or(in.Config, &groupConfig{})
	s.checkConfig(&wrong, c)

	g := Group{
		Name: ptr.Deref(in.Name, ""), Status: Creating, Tags: maps.Clone(in.Tags),
		VPC: ptr.Deref(c.VPC, ""), Port: ptr.Deref(c.Port, 0), AddressType: ptr.Deref(c.AddressType, ""),
		Protocol: ptr.Deref(c.Protocol, ""), ProtocolVersion: ptr.Deref(c.ProtocolVersion, ""),
	}
	g.setDefaults()
	if c.HealthCheck != nil {
		g.HealthCheck = s.overlay(&wrong, g.HealthCheck, c.HealthCheck)
	}
	return g, wrong.refusal()
}

func (s *Server) roomFor(wanted Group) *refusal {
	namesake := slices.IndexFunc(s.groups, func(g *Group) bool { return g.Name == wanted.Name })
	switch {
	case wanted.VPC != s.options.VPC:
		refused := refuse(http.StatusNotFound, wanted.VPC, "VPC %s not found", wanted.VPC)
		refused.ResourceType = "VPC"
		return refused
	case namesake >= 0 && s.options.Assume.DuplicateNameIsInvalid:
		return refuse(http.StatusBadRequest, "", "the name %s is in use", wanted.Name)
	case namesake >= 0:
		return refuse(http.StatusConflict, s.groups[namesake].ID, "the name %s is in use", wanted.Name)
	case len(s.groups) >= s.options.MaxGroups:
		return refuse(http.StatusPaymentRequired, "", "the region has its quota of %d target groups", s.options.MaxGroups)
	}
	return nil
}

func (s *Server) getGroup(req *request) (any, *refusal) {
	out := req.group.read()
	if out.Status == CreateFailed || out.Status == DeleteFailed {
		out.FailureCode, out.FailureMessage = "InternalError", "the stand-in was told to fail"
	}
	return out, nil
}

func (s *Server) updateGroup(req *request) (any, *refusal) {
	g := req.group
	check := g.HealthCheck
	if s.options.Assume.UpdateReplaces {
		check = HealthCheck{Enabled: g.checkedByDefault()}
	}
	var wrong problems
	wrong.require("healthCheck", req.HealthCheck != nil)
	check = s.overlay(&wrong, check, cmp.Or(req.HealthCheck, &healthConfig{}))
	if refused := cmp.Or(wrong.refusal(), g.mustBe(Active)); refused != nil {
		return nil, refused
	}
	g.HealthCheck, g.updated = check, s.now()
	return g.written(), nil
}

func (s *Server) deleteGroup(req *request) (any, *refusal) {
	g := req.group
	switch {
	case g.Status == Creating:
		return nil, g.mustBe(Active)
	case len(g.Services) > 0:
		return nil, refuse(http.StatusConflict, g.ID, "target group %s is used by a listener rule", g.ID)
	case len(g.Targets) > 0:
		return nil, refuse(http.StatusConflict, g.ID, "target group %s has registered or draining targets", g.ID)
	case g.Status != Deleting:
		g.Status, g.due, g.doomed = Deleting, s.now().Add(s.options.DeleteTime), takeOne(&s.failingDeletes)
	}
	return groupOutput{ID: g.ID, ARN: g.ARN, Status: g.Status}, nil
}

func (g *Group) mustBe(states ...string) *refusal {
	if slices.Contains(states, g.Status) {
		return nil
	}
	return refuse(http.StatusConflict, g.ID, "target group %s is %s", g.ID, g.Status)
}
