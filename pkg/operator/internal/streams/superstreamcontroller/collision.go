package superstreamcontroller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/client-go/tools/cache"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// collision is a name that another SuperStream wants too.
type collision struct {
	rival *superStream
	// partition is empty for the exchange.
	partition string
	// isGrowth means that our stream has been served, though not with this name.
	isGrowth bool
}

// rank is a stream's right to a name on one broker, the strongest first.
type rank int

const (
	// served has had the name in its status, so the data is its own.
	served rank = iota
	// established has been let onto the broker, and asks for the name.
	established
	newcomer
)

// collisionsLost lists the names in which a rival comes first if it is on the broker: the exchange, then the partitions in order.
func (r *run) collisionsLost(ctx context.Context, claim string, layout rabbitmq.Layout) (lost []collision) {
	isServed := r.rankOf(r.stream, claim, "") == served
	enter := func(rival *superStream, partition string) {
		if r.precedes(rival, r.stream, claim, partition) {
			lost = append(lost, collision{rival, partition, isServed && r.rankOf(r.stream, claim, partition) != served})
		}
	}
	for _, rival := range r.streams.List(ctx, cluster.ByName, layout.Name) {
		if rival.Namespace != r.stream.Namespace {
			enter(rival, "")
		}
	}
	for _, partition := range layout.Partitions() {
		for _, rival := range r.streams.List(ctx, cluster.ByPartition, partition) {
			if rival.Name != layout.Name { // Between namesakes, the exchange decides.
				enter(rival, partition)
			}
		}
	}
	return lost
}

// precedes reports whether a has the better right to a name: by rank, and then by age.
func (c *streamController) precedes(a, b *superStream, claim, partition string) bool {
	return cmp.Or(
		cmp.Compare(c.rankOf(a, claim, partition), c.rankOf(b, claim, partition)),
		a.CreationTimestamp.Compare(b.CreationTimestamp.Time),
		strings.Compare(cache.MetaObjectToName(a).String(), cache.MetaObjectToName(b).String()),
	) < 0
}

func (c *streamController) rankOf(stream *superStream, claim, partition string) rank {
	switch own, had := c.claimOf(stream), stream.Status.Partitions; {
	case own != "" && own != claim: // What it was served elsewhere counts for nothing here.
		return newcomer
	case len(had) > 0 && (partition == "" || slices.Contains(had, partition)):
		return served
	case len(had) > 0 || own == claim:
		return established
	}
	return newcomer
}

// conflict returns the error for status. It does not name the rival, which may be another tenant's.
func (c collision) conflict() error {
	const taken = "belongs to another SuperStream on the same broker and vhost"
	switch {
	case c.partition == "":
		return fmt.Errorf("%w: this name %s; this one changes nothing there, so give it another name or vhost", errConflict, taken)
	case c.isGrowth:
		return fmt.Errorf("%w: the partition %q %s; delete that one, or make this one again without that key, under the deletion policy Retain",
			errCannotGrow, c.partition, taken)
	}
	return fmt.Errorf("%w: the partition %q %s; this one changes nothing there, so give it another name, routing key or vhost", errConflict, c.partition, taken)
}
