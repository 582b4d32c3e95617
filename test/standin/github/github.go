// Package github stands in for the part of GitHub's API that manages hooks and their deliveries.
package github

import (
	"crypto/hmac"
	"crypto/rsa"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/millrace-dev/millrace/test/standin/internal/hookapi"
)

// Hook is a registered hook.
type Hook struct {
	ID     int      `json:"id"`
	Active bool     `json:"active"`
	Events []string `json:"events"`
	Config Config   `json:"config"`
}

// Config says where and how a hook delivers.
type Config struct {
	URL         string `json:"url"`
	ContentType string `json:"content_type"`
	InsecureSSL string `json:"insecure_ssl"`
	Secret      string `json:"secret,omitempty"`
}

// Server is an http.Handler.
type Server struct {
	*hookapi.Store[Hook]
	*http.ServeMux

	token string
}

// New returns a server that takes one token. An owner is an organization, or a repository as "owner/name".
func New(token string, owners ...string) *Server {
	s := &Server{ServeMux: http.NewServeMux(), token: token, Store: hookapi.NewStore(hookapi.Dialect[Hook]{
		Owner: func(r *http.Request) string {
			return strings.TrimSuffix(r.PathValue("owner")+"/"+r.PathValue("name"), "/")
		},
		Authorized: func(r *http.Request) bool { return r.Header.Get("Authorization") == "Bearer "+token },
		Show: func(id int, hook Hook) any {
			if hook.ID = id; hook.Config.Secret != "" {
				hook.Config.Secret = "********"
			}
			return hook
		},
		RateHeaders: "X-RateLimit-",
		Link: func(w http.ResponseWriter, r *http.Request, next int) {
			w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?page=%d>; rel="next"`, r.Host, r.URL.Path, next))
		},
	}, owners)}
	for _, path := range []string{"/repos/{owner}/{name}/hooks", "/orgs/{owner}/hooks"} {
		s.Route(s.ServeMux, path, http.MethodPatch)
		s.Handle("GET "+path+"/{id}/deliveries", s.Guard(s.listDeliveries))
		s.Handle("POST "+path+"/{id}/deliveries/{attempt}/attempts", s.Guard(s.redeliver))
	}
	return s
}

// Install lets an app trade a JWT for the server's token.
func (s *Server) Install(app, installation int, key *rsa.PublicKey) {
	s.HandleFunc(fmt.Sprintf("POST /app/installations/%d/access_tokens", installation), func(w http.ResponseWriter, r *http.Request) {
		_, err := jwt.Parse(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), func(*jwt.Token) (any, error) { return key, nil },
			jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer(strconv.Itoa(app)), jwt.WithExpirationRequired(), jwt.WithIssuedAt())
		if err != nil {
			hookapi.Refuse(w, http.StatusUnauthorized)
			return
		}
		hookapi.Answer(w, http.StatusCreated, map[string]string{"token": s.token, "expires_at": time.Now().Add(time.Hour).Format(time.RFC3339)})
	})
}

// Signature returns the X-Hub-Signature-256 of a delivery.
func Signature(secret, body string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(body))
	return fmt.Sprintf("sha256=%x", mac.Sum(nil))
}
