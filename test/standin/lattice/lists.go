package lattice

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type page[T any] struct {
	Items     []T    `json:"items"`
	NextToken string `json:"nextToken,omitempty"`
}

// paginate orders items by a salted hash of their keys, and each listing has another salt. The token
// holds the salt and the last hash, so what exists throughout a listing is returned exactly once.
func paginate[T any](s *Server, req *request, wrong problems, items map[string]T) (any, *refusal) {
	size := rules["MaxResults"].max
	if asked := req.parameter("maxResults"); asked != nil {
		size, _ = strconv.Atoi(*asked) // What is no number is out of range.
		wrong.size("maxResults", "MaxResults", size)
	}
	if s.options.PageSize > 0 {
		size = min(size, s.options.PageSize)
	}
	salt, after := s.newID(""), ""
	if token := req.parameter("nextToken"); token != nil {
		wrong.text("nextToken", "NextToken", token)
		decoded, _ := base64.StdEncoding.DecodeString(*token) // What does not decode fails the comparison.
		salt, after, _ = strings.Cut(string(decoded), " ")
		after, _, _ = strings.Cut(after, " ")
		if *token != req.token(salt, after) {
			wrong.add("nextToken", "was not issued for this list")
		}
	} else if s.options.EmptyFirstPage {
		size = 0
	}
	if wrong != nil {
		return nil, wrong.refusal()
	}

	var order []string
	byHash := map[string]T{}
	for key, item := range items {
		if hash := digest(salt, key); hash > after {
			order, byHash[hash] = append(order, hash), item
		}
	}
	slices.Sort(order)
	out := page[T]{Items: []T{}}
	for _, hash := range order[:min(size, len(order))] {
		out.Items, after = append(out.Items, byHash[hash]), hash
	}
	if len(order) > size {
		out.NextToken = req.token(salt, after)
	}
	return out, nil
}

// token is good only for the list that it continues.
func (r *request) token(salt, after string) string {
	list := digest(string(r.operation), r.call.Group, r.query.Get("vpcIdentifier"), r.query.Get("targetGroupType"))
	return base64.StdEncoding.EncodeToString([]byte(salt + " " + after + " " + list))
}

func digest(parts ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(parts, " "))))
}

type groupSummary struct {
	groupOutput
	Port        int32  `json:"port"`
	Protocol    string `json:"protocol"`
	AddressType string `json:"ipAddressType"`
	VPC         string `json:"vpcIdentifier"`
}

func (s *Server) listed() []*Group {
	now := s.now()
	return slices.DeleteFunc(slices.Clone(s.groups), func(g *Group) bool { return now.Before(g.listed) })
}

func (s *Server) listGroups(req *request) (any, *refusal) {
	var wrong problems
	vpc, kind := req.parameter("vpcIdentifier"), req.parameter("targetGroupType")
	wrong.text("vpcIdentifier", "VpcId", vpc)
	wrong.text("targetGroupType", "TargetGroupType", kind)
	items := map[string]groupSummary{}
	for _, g := range s.listed() {
		if (vpc == nil || g.VPC == *vpc) && (kind == nil || g.Type == *kind) {
			summary := groupSummary{g.read(), g.Port, g.Protocol, g.AddressType, g.VPC}
			summary.Config = nil
			items[g.ID] = summary
		}
	}
	return paginate(s, req, wrong, items)
}

func (s *Server) listTargets(req *request) (any, *refusal) {
	items := map[string]Target{}
	for _, target := range req.group.Targets {
		asked := func(in targetInput) bool { return in.in(req.group).is(target) }
		if len(req.Targets) == 0 || slices.ContainsFunc(req.Targets, asked) {
			items[target.key()] = target
		}
	}
	return paginate(s, req, req.checkTargets(), items)
}
