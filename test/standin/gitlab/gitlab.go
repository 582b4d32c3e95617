// Package gitlab stands in for the part of GitLab's API that manages hooks and their deliveries.
package gitlab

import (
	"net/http"
	"strconv"

	"github.com/millrace-dev/millrace/test/standin/internal/hookapi"
)

// Hook is a registered hook, with some of the kinds of event. Like an older server, the stand-in passes over the others.
type Hook struct {
	ID                    int    `json:"id"`
	URL                   string `json:"url"`
	Token                 string `json:"token,omitempty"`
	EnableSSLVerification bool   `json:"enable_ssl_verification"`
	PushEvents            bool   `json:"push_events"`
	TagPushEvents         bool   `json:"tag_push_events"`
	IssuesEvents          bool   `json:"issues_events"`
	MergeRequestsEvents   bool   `json:"merge_requests_events"`
	// Failures counts the last attempts, while they have all failed. Header is the name of a custom one.
	Failures int    `json:"-"`
	Header   string `json:"-"`
}

// Server is an http.Handler.
type Server struct {
	*hookapi.Store[Hook]
	*http.ServeMux
}

// New returns a server that takes one token. An owner is such as "projects/team/app" or "groups/7".
func New(token string, owners ...string) *Server {
	s := &Server{ServeMux: http.NewServeMux(), Store: hookapi.NewStore(hookapi.Dialect[Hook]{
		Owner:      func(r *http.Request) string { return r.PathValue("kind") + "/" + r.PathValue("owner") },
		Authorized: func(r *http.Request) bool { return r.Header.Get("Private-Token") == token },
		Show: func(id int, hook Hook) any {
			hook.ID, hook.Token = id, ""
			shown := struct {
				Hook
				AlertStatus   string              `json:"alert_status"`
				CustomHeaders []map[string]string `json:"custom_headers"`
			}{Hook: hook, AlertStatus: "executable"}
			if hook.IsDisabled() {
				shown.AlertStatus = "temporarily_disabled"
			}
			if hook.Header != "" {
				shown.CustomHeaders = []map[string]string{{"key": hook.Header}}
			}
			return shown
		},
		Merges: true, RateHeaders: "RateLimit-",
		Link: func(w http.ResponseWriter, _ *http.Request, next int) {
			w.Header().Set("X-Next-Page", strconv.Itoa(next))
		},
	}, owners)}
	const path = "/api/v4/{kind}/{owner}/hooks"
	s.Route(s.ServeMux, path, http.MethodPut)
	s.Handle("GET "+path+"/{id}/events", s.Guard(s.listEvents))
	s.Handle("POST "+path+"/{id}/events/{attempt}/resend", s.Guard(s.resend))
	s.Handle("POST "+path+"/{id}/test/push_events", s.Guard(s.test))
	s.Handle(path+"/{id}/custom_headers/{name}", s.Guard(s.editHeader))
	return s
}
