package sourcespec

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"

	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// Hooks is what an entry has to do with the server that calls its route. It is zero for a type that registers none.
type Hooks struct {
	// Server is a name for messages, such as GitHub.
	Server string
	// Registered means that the pods manage the hooks, and Removed that they delete them with the EventSource.
	Registered, Removed bool
	// Keys has the HookKey of each repository, or the like, if the entry has a URL.
	Keys []string
	// Secret, if set, is what deliveries must be signed with or carry. secretField is its name in the spec.
	Secret      *corev1.SecretKeySelector
	secretField string
	// Disown takes out of a checked entry what has its hooks registered.
	Disown func()
}

func hookEvent(options eventsv1alpha1.EventOptions, route *eventsv1alpha1.HookEndpoint, hooks Hooks) Event {
	event := Event{EventOptions: options, Hooks: hooks, isHTTP: true}
	if route != nil {
		event.Endpoint = &route.Endpoint
		event.KeepsState = hooks.Registered // Which hooks the pods have made.
		event.defaultPayloadLimit = hookPayloadLimit
	}
	return event
}

// HookURL returns the address that a registered hook calls.
func HookURL(e *eventsv1alpha1.Endpoint) string { return strings.TrimRight(e.URL, "/") + Path(e) }

// HookKey identifies the hook that an owner on a server has for a route. It is a digest, since a URL may hold a password.
func HookKey(baseURL, owner string, route *eventsv1alpha1.HookEndpoint) string {
	sum := sha256.Sum256([]byte(strings.ToLower(strings.TrimRight(baseURL, "/")+"\n"+owner) + "\n" + HookURL(&route.Endpoint)))
	return hex.EncodeToString(sum[:8])
}

func hookKeys(baseURL string, owners []string, route *eventsv1alpha1.HookEndpoint) (keys []string) {
	if route == nil || route.URL == "" {
		return nil
	}
	for _, owner := range owners {
		keys = append(keys, HookKey(baseURL, owner, route))
	}
	return keys
}

func checkHookEndpoint(at check.At, hook *eventsv1alpha1.HookEndpoint, registers bool) {
	if !at.Require("webhook", hook != nil) {
		return
	}
	at = at.Field("webhook")
	checkEndpoint(at, &hook.Endpoint)
	if len(hook.Metadata) > 0 {
		at.Field("metadata").Warn("does not reach the events; set metadata beside webhook")
	}
	if hook.Method != "" && !strings.EqualFold(hook.Method, http.MethodPost) {
		at.Field("method").Warn("is %q, but hooks are delivered and taken with POST", hook.Method)
	}
	if registers {
		checkHTTPURL(at.Field("url"), hook.URL)
	}
	if registers && hook.AuthSecret != nil {
		at.Field("authSecret").Warn("a registered hook does not send this token, so its deliveries get 401 unless a proxy adds it")
	}
}

// checkHTTPURL checks an optional URL. It does not quote the value, which may hold a password.
func checkHTTPURL(at check.At, value string) {
	if value == "" {
		return
	}
	if parsed, err := url.Parse(value); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		at.Invalid("must be a URL that starts with http:// or https://")
	}
}

func checkNoneEmpty(at check.At, names []string) {
	for i, name := range names {
		if strings.Trim(name, ". ") == "" {
			at.Index(i).Invalid("is %q; it must be a name", name)
		}
	}
}
