package rabbitmq

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"
)

// policyPriority is above that of a usual catch-all policy, since only one policy applies to a stream.
const policyPriority = 100

// Retention limits each partition. The zero value sets no limit.
type Retention struct {
	MaxAge   string `json:"max-age,omitempty"`
	MaxBytes int64  `json:"max-length-bytes,omitempty"`
}

type policy struct {
	Pattern    string    `json:"pattern"`
	ApplyTo    string    `json:"apply-to"`
	Priority   int       `json:"priority"`
	Definition Retention `json:"definition"`
}

// SetRetention keeps a policy that matches exactly the layout's partitions, or removes it.
func (b *Broker) SetRetention(ctx context.Context, l Layout, retention Retention) error {
	var current policy
	exists, err := b.find(ctx, l.policyPath(), &current)
	wanted := policy{Pattern: l.pattern(), ApplyTo: "queues", Priority: policyPriority, Definition: retention}
	switch isWanted := retention != (Retention{}); {
	case !isWanted && asRefusal(err).status == http.StatusUnauthorized:
		return nil // A user that wants no policy needs no right to see them.
	case err != nil:
	case !isWanted && exists:
		err = b.remove(ctx, l.policyPath())
	case isWanted && current != wanted:
		err = b.call(ctx, http.MethodPut, l.policyPath(), wanted, nil)
	}
	if err != nil {
		return fmt.Errorf("set retention by policy %q, which takes the tag policymaker: %w", l.policyName(), err)
	}
	return nil
}

func (l Layout) pattern() string {
	keys := make([]string, len(l.Keys))
	for i, key := range l.Keys {
		keys[i] = regexp.QuoteMeta(key)
	}
	return "^" + regexp.QuoteMeta(l.Name) + "-(?:" + strings.Join(keys, "|") + ")$"
}
