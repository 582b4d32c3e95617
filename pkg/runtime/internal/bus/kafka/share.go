package kafka

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// maxStatement bounds what is unpacked of another member's metadata.
const maxStatement = 16 << 20

var errUnstable = errors.New("the group is not stable yet")

// sharingGroup is a member of an owner's election that has its statement in its metadata, and joins again to change it.
// After each rebalance every member reads all statements, and so comes to the same assignment. That counts only if
// the member with partition 0 has a statement too, since any other serves alone.
//
// A broker removes a member once its session is over, which takes at least 6 s, or if it misses a rebalance. So the lease
// is the rebalance timeout, counted from a heartbeat that found the group stable, and a member that misses another's
// pulse starts a rebalance.
type sharingGroup struct {
	*groupElector

	pulse   *pulse
	process process

	self *bus.Member
	// joins counts the attempts to join. It makes each one's metadata differ, or the broker might not rebalance.
	joins int
	// view is the roster of the generation in described, and stated the statement that it is known to agree with.
	view      *bus.Roster
	described membership
	stated    *bus.Member
	// isShared says that the last generation shared the duties, and until is when the lease ends.
	isShared bool
	until    time.Time
}

// statement is what follows the standing in a member's metadata, as JSON and deflated. Later releases must read it.
type statement struct {
	bus.Member

	Joins   int     `json:"joins"`
	Process process `json:"process"`
}

func (c *client) Share(ctx context.Context, owner bus.Owner, duties bus.Duties) {
	c.withElector(ctx, owner.Election(), func(elector *groupElector) {
		group := &sharingGroup{
			groupElector: elector, process: process{c.identity, os.Getpid(), processStart},
			pulse: &pulse{client: elector.client, topic: c.topic, groups: c.groupsOf(owner) + owner.ID() + "pod-", timing: c.timing},
		}
		elector.rebalanceTimeout, elector.statement = c.timing.Lease.Lifetime, group.encode
		defer group.removePredecessor(ctx)()
		bus.Share(ctx, owner, group, positions{c, owner}, c.timing, duties)
	})
}

func (g *sharingGroup) Poll(ctx context.Context, self *bus.Member) (*bus.Roster, time.Time, error) {
	g.self = self
	if g.view != nil && (g.pulse.check(ctx) || self != g.stated && !self.Says(&g.view.Members[g.view.Self])) {
		g.joined = false
	}
	g.stated = self
	wasShared, wasMember := g.isShared, g.member != ""
	err := g.confirm(ctx)
	if err != nil {
		g.view, g.described = nil, membership{}
	}
	switch {
	case wasShared && wasMember && g.member == "":
		return nil, time.Time{}, bus.ErrForgotten
	case errors.Is(err, errUnstable):
		return nil, time.Time{}, nil
	case err != nil:
		return nil, time.Time{}, err
	case wasShared && !g.isShared:
		return nil, time.Time{}, bus.ErrReplaced
	}
	return g.view, g.until, nil
}

// confirm renews the lease, and first joins the group and reads the statements if it has to.
func (g *sharingGroup) confirm(ctx context.Context) error {
	standing, asked := bus.Standby, time.Now()
	if g.isShared && asked.Before(g.until) {
		standing = bus.Confirmed
	} else if g.isShared {
		standing = bus.Unconfirmed
	}
	if outcome, err := g.groupElector.Poll(ctx, standing); err != nil {
		return err
	} else if outcome == bus.Undecided {
		return errUnstable
	}
	if now := (membership{g.member, g.generation}); now != g.described {
		view, err := g.describe(ctx)
		if err == nil {
			// This shows that the description was of this generation.
			asked = time.Now()
			err = g.heartbeat(ctx)
		}
		if errors.Is(err, kerr.RebalanceInProgress) {
			return errUnstable
		} else if err != nil {
			return err
		}
		g.view, g.described, g.isShared = view, now, view != nil
		g.pulse.follow(view)
	}
	g.until = asked.Add(min(g.timing.Lease.Validity, g.timing.Validity))
	return nil
}

// stableMembers returns the group's members. Only a stable group shows their metadata.
func (g *sharingGroup) stableMembers(ctx context.Context) ([]kmsg.DescribeGroupsResponseGroupMember, error) {
	ctx, cancel := context.WithTimeout(ctx, g.timing.Request)
	defer cancel()
	request := kmsg.DescribeGroupsRequest{Groups: []string{g.group}}
	response, err := request.RequestWith(ctx, g.client)
	if err != nil {
		return nil, err
	}
	if len(response.Groups) != 1 {
		return nil, errUnstable
	}
	if err := kerr.ErrorForCode(response.Groups[0].ErrorCode); err != nil {
		return nil, err
	}
	if response.Groups[0].State != "Stable" {
		return nil, errUnstable
	}
	return response.Groups[0].Members, nil
}

// describe returns the roster, or nil if a pod that serves alone is elected.
func (g *sharingGroup) describe(ctx context.Context) (*bus.Roster, error) {
	members, err := g.stableMembers(ctx)
	if err != nil {
		return nil, err
	}
	view, isShared := &bus.Roster{Self: -1}, false
	slices.SortFunc(members, func(a, b kmsg.DescribeGroupsResponseGroupMember) int { return strings.Compare(a.MemberID, b.MemberID) })
	for _, member := range members {
		if said, has := decodeStatement(userData(member.ProtocolMetadata)); has {
			if said.ID = member.MemberID; said.ID == g.member {
				view.Self = len(view.Members)
			}
			view.Members, isShared = append(view.Members, said.Member), isShared || isChosen(member.MemberAssignment)
		}
	}
	if view.Self < 0 {
		return nil, errUnstable
	} else if !isShared {
		return nil, nil //nolint:nilnil // There is none.
	}
	if !g.self.Says(&view.Members[view.Self]) {
		g.joined = false // An earlier poll joined, and the pod may have given up what it said that it held.
		return nil, errUnstable
	}
	bus.Assign(view.Members)
	for i := range view.Members {
		bus.Grant(view.Members, i)
	}
	return view, nil
}

// encode cannot fail, since it writes numbers and strings to memory.
func (g *sharingGroup) encode() []byte {
	g.joins++
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_ = json.NewEncoder(writer).Encode(statement{*g.self, g.joins, g.process})
	_ = writer.Close()
	return packed.Bytes()
}

func decodeStatement(userData []byte) (said statement, has bool) {
	has = len(userData) > 1 && json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(userData[1:])), maxStatement)).Decode(&said) == nil
	return said, has
}

func (g *sharingGroup) Leave(ctx context.Context) { g.Resign(ctx) }
