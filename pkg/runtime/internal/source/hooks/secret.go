package hooks

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/hooksecrets"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
)

// Secret verifies an event's deliveries: with the pod's own value, and during a rotation with those in the operator's table.
type Secret struct {
	own   endpoint.Token
	keys  keys.Reader
	event string
}

// ReadSecret reads an event's secret. eventType and field name the selector in the spec, and the selector may be nil.
func ReadSecret(env source.Env, eventType, field string, selector *corev1.SecretKeySelector) (Secret, error) {
	own, err := endpoint.ReadToken(env.Keys, field, selector)
	return Secret{own, env.Keys, eventType + "/" + env.Name}, err
}

// Admits reports whether a delivery fits one of the values, or the spec asks for none.
func (s Secret) Admits(fits func(endpoint.Token) bool) bool {
	return s.own == "" || fits(s.own) || slices.ContainsFunc(s.others().Accepted(time.Now()), func(value string) bool {
		token := endpoint.Token(value)
		return token != s.own && token.Trimmed() != "" && fits(token)
	})
}

// ForHooks returns the value that every pod accepts.
func (s Secret) ForHooks() endpoint.Token {
	if s.own == "" {
		return ""
	}
	return cmp.Or(endpoint.Token(s.others().Current), s.own)
}

// others returns the event's values in the operator's table. It reads that each time, since it changes while the pod runs.
func (s Secret) others() hooksecrets.Secrets {
	data, _ := s.keys(hooksecrets.Ref) // There is none before the first revision is current, or outside a cluster.
	return hooksecrets.Decode(data)[s.event]
}
