package lattice

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"regexp"

	"k8s.io/utils/ptr"
)

const (
	signingName = "vpc-lattice"
	maxBody     = 1 << 20
)

var signature = regexp.MustCompile(`^AWS4-HMAC-SHA256 Credential=([^/]+)/\d{8}/([^/]+/[^/]+)/aws4_request, ?SignedHeaders=\S+, ?Signature=[0-9a-f]{64}$`)

// input has the members of every operation's body.
type input struct {
	Name        *string           `json:"name"`
	Type        *string           `json:"type"`
	Config      *groupConfig      `json:"config"`
	ClientToken *string           `json:"clientToken"`
	Tags        map[string]string `json:"tags"`
	HealthCheck *healthConfig     `json:"healthCheck"`
	Targets     []targetInput     `json:"targets"`
}

type request struct {
	route
	input
	identifier string
	query      url.Values
	// scope is the region and service that the request was signed for.
	scope      string
	unreadable error

	call  Call
	group *Group
	fault Fault
}

func readRequest(r *http.Request, matched route, identifier string) *request {
	req := &request{route: matched, identifier: identifier, query: r.URL.Query(), call: Call{Operation: matched.operation}}
	if match := signature.FindStringSubmatch(r.Header.Get("Authorization")); match != nil {
		req.call.AccessKey, req.scope = match[1], match[2]
	}
	var body []byte
	if r.Body != nil {
		body, req.unreadable = io.ReadAll(io.LimitReader(r.Body, maxBody))
	}
	if len(body) > 0 && req.unreadable == nil {
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		req.unreadable = decoder.Decode(&req.input)
	}
	req.call.Name = ptr.Deref(req.Name, "")
	for _, target := range req.Targets {
		req.call.Targets = append(req.call.Targets, target.in(&Group{}).key())
	}
	return req
}

// parameter returns nil for one that is absent.
func (r *request) parameter(name string) *string {
	if !r.query.Has(name) {
		return nil
	}
	return ptr.To(r.query.Get(name))
}
