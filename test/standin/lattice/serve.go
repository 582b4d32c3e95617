package lattice

import (
	"encoding/json"
	"net/http"
	"strconv"
)

// ServeHTTP answers a call.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !s.serve(w, r) {
		panic(http.ErrAbortHandler)
	}
}

// serve returns false when the connection is to break.
func (s *Server) serve(w http.ResponseWriter, r *http.Request) (answered bool) {
	matched, identifier, found := routeOf(r)
	if !found {
		s.reporter.Errorf("lattice: unknown route %s %s", r.Method, r.URL.EscapedPath())
		refused := refuse(http.StatusBadRequest, "", "unknown operation")
		refused.Reason = "unknownOperation"
		reply(w, refused.status, refused)
		return true
	}
	req := readRequest(r, matched, identifier)
	hooks := s.receive(req)
	if hooks.Before != nil && hooks.Before(req.call) {
		return false
	}
	body := s.execute(req)
	if hooks.After != nil && hooks.After(req.call) || req.fault.LoseReply {
		return false
	}
	reply(w, req.call.Status, body)
	return true
}

func (s *Server) receive(req *request) Hooks {
	defer s.lock()()
	req.call.At = s.now()
	if g := s.find(req.identifier); g != nil {
		req.call.Group, req.call.Name = g.ID, g.Name
	}
	return s.hooks
}

// execute returns a body that shares nothing with the state.
func (s *Server) execute(req *request) any {
	defer s.lock()()
	var body any
	refused := s.admit(req)
	if refused == nil {
		body, refused = req.handle(s, req)
	}
	req.call.Status = req.status
	if refused != nil {
		req.call.Status, body = refused.status, refused
	}
	s.calls = append(s.calls, req.call)
	return body
}

// admit makes the checks that all operations share, and finds the group.
func (s *Server) admit(req *request) *refusal {
	if scope := s.options.Region + "/" + signingName; req.scope != scope {
		return refuse(http.StatusForbidden, "", "the request must be signed for %s, not %q", scope, req.scope)
	}
	if !s.limiter.AllowN(s.now(), 1) {
		return refuse(http.StatusTooManyRequests, "", "rate exceeded")
	}
	if req.fault = s.takeFault(req.call); req.fault.Status != 0 {
		return req.fault.refusal(req.call)
	}
	if req.unreadable != nil {
		refused := refuse(http.StatusBadRequest, "", "%v", req.unreadable)
		refused.Reason = "cannotParse"
		return refused
	}
	if req.shape == "" {
		return nil
	}
	var wrong problems
	wrong.text("identifier", req.shape, &req.identifier)
	if req.group = s.find(req.identifier); req.group == nil && wrong == nil {
		return refuse(http.StatusNotFound, req.identifier, "target group %s not found", req.identifier)
	}
	return wrong.refusal()
}

func reply(w http.ResponseWriter, status int, body any) {
	if refused, ok := body.(*refusal); ok && refused.retryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(refused.retryAfter))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The caller may have gone.
}
