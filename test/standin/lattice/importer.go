package lattice

import (
	"fmt"
	"slices"
)

// TagPrefix starts the tags that an importer reads.
const TagPrefix = "application-networking.k8s.aws/"

const groupsPerService = 10

// Import is a ServiceImport in another cluster. Cluster and VPC narrow it when they are set.
type Import struct {
	Namespace, Name string
	Cluster, VPC    string
}

func (i Import) matches(g *Group) bool {
	return g.Tags[TagPrefix+"SourceTypeKey"] == "ServiceExport" &&
		g.Tags[TagPrefix+"ServiceName"] == i.Name &&
		g.Tags[TagPrefix+"ServiceNamespace"] == i.Namespace &&
		(i.Cluster == "" || g.Tags[TagPrefix+"ClusterName"] == i.Cluster) &&
		(i.VPC == "" || g.VPC == i.VPC)
}

// Lookup returns what an importer would take: the first match in a list of no fixed order, whatever
// its port, protocol and state.
func (s *Server) Lookup(wanted Import) (Group, bool) {
	defer s.lock()()
	groups := s.listed()
	for _, i := range s.random.Perm(len(groups)) {
		if wanted.matches(groups[i]) {
			return groups[i].clone(), true
		}
	}
	return Group{}, false
}

// Attach makes a rule of the named Lattice service use a group, and returns the service's ARN.
func (s *Server) Attach(identifier, service string) (string, error) {
	defer s.lock()()
	arn := s.arn("service/svc-" + digest(service)[:17])
	used := 0
	for _, g := range s.groups {
		if slices.Contains(g.Services, arn) {
			used++
		}
	}
	switch g := s.find(identifier); {
	case g == nil:
		return "", fmt.Errorf("there is no group %s", identifier)
	case slices.Contains(g.Services, arn):
	case g.Status != Active:
		return "", fmt.Errorf("group %s is %s", g.ID, g.Status)
	case len(g.Services) > 0:
		return "", fmt.Errorf("group %s already serves %s", g.ID, g.Services[0])
	case used >= groupsPerService:
		return "", fmt.Errorf("service %s already has %d groups", service, used)
	default:
		g.Services, g.attached = []string{arn}, s.now()
	}
	return arn, nil
}

// Detach makes the service that uses a group let go of it.
func (s *Server) Detach(identifier string) {
	s.Edit(identifier, func(g *Group) { g.Services = nil })
}
