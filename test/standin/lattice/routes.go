package lattice

import (
	"net/http"
	"net/url"
	"regexp"
)

// A handler runs under the lock, and returns the body of the answer or a refusal.
type handler func(*Server, *request) (any, *refusal)

type route struct {
	operation Operation
	// pattern matches the method and the escaped path, and captures the identifier.
	pattern *regexp.Regexp
	// shape is the rule for the identifier.
	shape  string
	status int
	handle handler
}

func newRoute(operation Operation, pattern, shape string, status int, handle handler) route {
	return route{operation, regexp.MustCompile("^" + pattern + "$"), shape, status, handle}
}

const byID, byARN = "TargetGroupIdentifier", "Arn"

var routes = []route{
	newRoute(CreateTargetGroup, "POST /targetgroups", "", http.StatusCreated, (*Server).createGroup),
	newRoute(ListTargetGroups, "GET /targetgroups", "", http.StatusOK, (*Server).listGroups),
	newRoute(GetTargetGroup, "GET /targetgroups/([^/]+)", byID, http.StatusOK, (*Server).getGroup),
	newRoute(UpdateTargetGroup, "PATCH /targetgroups/([^/]+)", byID, http.StatusOK, (*Server).updateGroup),
	newRoute(DeleteTargetGroup, "DELETE /targetgroups/([^/]+)", byID, http.StatusOK, (*Server).deleteGroup),
	newRoute(RegisterTargets, "POST /targetgroups/([^/]+)/registertargets", byID, http.StatusOK, (*Server).register),
	newRoute(DeregisterTargets, "POST /targetgroups/([^/]+)/deregistertargets", byID, http.StatusOK, (*Server).deregister),
	newRoute(ListTargets, "POST /targetgroups/([^/]+)/listtargets", byID, http.StatusOK, (*Server).listTargets),
	newRoute(ListTagsForResource, "GET /tags/([^/]+)", byARN, http.StatusOK, (*Server).listTags),
	newRoute(TagResource, "POST /tags/([^/]+)", byARN, http.StatusOK, (*Server).tag),
	newRoute(UntagResource, "DELETE /tags/([^/]+)", byARN, http.StatusOK, (*Server).untag),
}

func routeOf(r *http.Request) (_ route, identifier string, found bool) {
	for _, candidate := range routes {
		switch match := candidate.pattern.FindStringSubmatch(r.Method + " " + r.URL.EscapedPath()); len(match) {
		case 1:
			return candidate, "", true
		case 2:
			identifier, err := url.PathUnescape(match[1])
			return candidate, identifier, err == nil
		}
	}
	return route{}, "", false
}
