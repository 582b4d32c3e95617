package kafka

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"

	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// processStart tells this process from an earlier one with its PID.
var processStart = rand.Text()

// process is the one that a member runs in. A name alone proves nothing: a pod may be a member twice while it changes
// its connection, and several processes may run on one host.
type process struct {
	Host  string `json:"host"`
	PID   int    `json:"pid"`
	Start string `json:"start"`
}

// follows reports whether another process has ended, since this one has its PID, as after a container's restart.
func (p process) follows(other process) bool {
	return p.Host == other.Host && p.PID == other.PID && p.Start != other.Start
}

// removePredecessor has a dead process's member removed, for which the first join would otherwise wait a whole lease.
// That is put off until the join has arrived, since brokers delay the first join of an empty group by 3 s.
func (g *sharingGroup) removePredecessor(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithTimeout(ctx, g.timing.Lease.Lifetime)
	members, _ := g.stableMembers(ctx) // Without them the lease runs out.
	dead := slices.IndexFunc(members, func(member kmsg.DescribeGroupsResponseGroupMember) bool {
		said, has := decodeStatement(userData(member.ProtocolMetadata))
		return has && g.process.follows(said.Process)
	})
	var removing sync.WaitGroup
	removing.Go(func() {
		for dead >= 0 && sleep.For(ctx, g.timing.Retry/10) {
			if _, err := g.stableMembers(ctx); errors.Is(err, errUnstable) {
				g.remove(ctx, members[dead].MemberID)
				return
			}
		}
	})
	return func() {
		cancel()
		removing.Wait()
	}
}
