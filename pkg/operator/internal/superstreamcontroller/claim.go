package superstreamcontroller

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/rabbitmq"
)

var errConflict = verdict{errors.New("conflict: an older SuperStream has this name on the same broker and vhost; " +
	"this one changes nothing there, so give it another name or vhost")}

func isConflict(stream *superStream) bool {
	return strings.HasPrefix(stream.Status.Ready().Message, errConflict.Error())
}

// checkClaim returns errConflict if the stream is another's, and then gives up the right to delete it.
func (r *run) checkClaim(ctx context.Context, broker *rabbitmq.Broker) error {
	for _, rival := range r.streams.List(ctx, cluster.ByName, r.stream.Name) {
		if rabbitmq.VhostOrDefault(rival.Spec.Vhost) != r.layout.Vhost || !precedes(rival, r.stream) {
			continue
		}
		switch holds, err := r.holds(ctx, rival, broker.Identity()); {
		case err != nil:
			return err
		case holds:
			return cmp.Or[error](r.setFinalizer(ctx, false), errConflict)
		}
	}
	// A rival that was not asked in time has not been ruled out.
	return ctx.Err()
}

// precedes puts one that has been served first, since the data is its own, and otherwise orders by age.
func precedes(a, b *superStream) bool {
	served := func(s *superStream) int { return min(len(s.Status.Partitions), 1) }
	return cmp.Or(served(b)-served(a), a.CreationTimestamp.Compare(b.CreationTimestamp.Time), strings.Compare(a.Namespace, b.Namespace)) < 0
}

// holds reports whether a rival is on the broker. Anyone can name an address, so the broker must
// have accepted the rival's own credentials. A rival that it has accepted keeps its claim while they are changed.
func (r *run) holds(ctx context.Context, rival *superStream, identity string) (bool, error) {
	if known := r.memories.of(rival).admittedBy; known != nil && known.Identity() == identity {
		return true, nil
	}
	broker, err := r.finder.Find(ctx, rival)
	switch {
	case errors.Is(err, kinds.ErrLoading):
		return false, kinds.ErrLoading
	case controller.IsRequestError(err):
		// The cause would name the rival's namespace.
		return false, errors.New("the API server did not answer while other SuperStreams of this name were checked")
	}
	return err == nil && broker.Identity() == identity && broker.Admits(ctx, r.layout), nil
}
