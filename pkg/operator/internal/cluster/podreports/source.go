package podreports

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Loaded returns what a member says of one of Knative's sources. It has no UID if the pod does not serve that.
func (w Watch) Loaded(ctx context.Context, member Member, key routes.Key) podstatus.Channel {
	g := w.group
	g.signals.Observe(ctx, topic{dispatcher: member.Namespace})
	g.signals.Observe(ctx, topic{dispatcher: member.Namespace, channel: key})
	g.mu.RLock()
	defer g.mu.RUnlock()
	if p := g.pollerOf(member.Pod); p != nil {
		return p.channels[key]
	}
	return podstatus.Channel{}
}
