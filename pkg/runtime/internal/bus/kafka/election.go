package kafka

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
	"github.com/twmb/franz-go/pkg/kversion"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	groupProtocolType = "consumer"
	groupProtocol     = "millrace-election"
)

// groupElector is a member of a consumer group that reads nothing. Whoever is assigned partition 0 is elected.
// It speaks the group protocol itself, since a term needs the time of each heartbeat and must outlast a rebalance.
type groupElector struct {
	client       *kgo.Client
	group, topic string
	timing       bus.Timing
	// rebalanceTimeout is how long the group is to wait for a member to join again. It takes the longest of all members'.
	rebalanceTimeout time.Duration
	// statement, if set, returns what follows the standing in the member's metadata.
	statement func() []byte

	member         string
	generation     int32
	joined, chosen bool
	// holdUntil lets the holder back in first after the group has forgotten its members.
	holdUntil time.Time
	// membership is member and generation as of the last assignment, for requests that overlap with Poll.
	membership atomic.Pointer[membership]
}

type membership struct {
	member     string
	generation int32
}

func (c *client) Lead(ctx context.Context, election string, run func(context.Context, bus.Term)) {
	c.withElector(ctx, election, func(elector *groupElector) {
		timing := c.timing
		// The holder learns of a rebalance only from a heartbeat, and the group waits for it.
		timing.Renew = timing.Retry
		bus.Lead(ctx, election, elector, timing, run)
	})
}

func (c *client) withElector(ctx context.Context, election string, use func(*groupElector)) {
	// From version 10 on, a commit would need the topic's id.
	versions := kversion.Stable()
	versions.SetMaxKeyVersion(kmsg.OffsetCommit.Int16(), 9)
	// A join holds up its connection until the whole group has come, so each election has its own.
	client, err := kgo.NewClient(append(c.connection, kgo.ClientID(c.identity), kgo.RequestRetries(1), kgo.MaxVersions(versions))...)
	if err != nil {
		klog.ErrorS(err, "Cannot stand for the election", "election", election)
		<-ctx.Done()
		return
	}
	defer client.Close()
	use(&groupElector{client: client, group: c.groupPrefix + election + "-" + c.topicTag, topic: c.topic, timing: c.timing, rebalanceTimeout: c.timing.Lifetime})
}

func (e *groupElector) Poll(ctx context.Context, standing bus.Standing) (bus.Outcome, error) {
	if standing == bus.Standby && time.Now().Before(e.holdUntil) {
		return bus.Undecided, nil
	}
	err := e.joinOrHeartbeat(ctx, standing)
	switch {
	case err == nil && e.chosen:
		return bus.Elected, nil
	case err == nil:
		return bus.NotElected, nil
	case errors.Is(err, kerr.UnknownMemberID):
		e.member, e.joined, e.holdUntil = "", false, time.Now().Add(e.timing.Validity)
	case errors.Is(err, kerr.RebalanceInProgress), errors.Is(err, kerr.IllegalGeneration):
		e.joined = false
	default:
		return bus.Undecided, err
	}
	return bus.Undecided, nil
}

// joinOrHeartbeat sends a heartbeat, and first joins the group if needed. It returns nil if the group is stable.
func (e *groupElector) joinOrHeartbeat(ctx context.Context, standing bus.Standing) error {
	if e.joined {
		if err := e.heartbeat(ctx); !errors.Is(err, kerr.RebalanceInProgress) {
			return err
		}
		e.joined = false
	}
	if err := e.join(ctx, standing); err != nil {
		return err
	}
	return e.heartbeat(ctx)
}

func (e *groupElector) heartbeat(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, e.timing.Request)
	defer cancel()
	request := kmsg.HeartbeatRequest{Group: e.group, Generation: e.generation, MemberID: e.member}
	response, err := request.RequestWith(ctx, e.client)
	if err != nil {
		return err
	}
	return kerr.ErrorForCode(response.ErrorCode)
}

func (e *groupElector) join(ctx context.Context, standing bus.Standing) error {
	ctx, cancel := context.WithTimeout(ctx, 2*e.timing.Lifetime+e.timing.Request)
	defer cancel()
	metadata := kmsg.ConsumerMemberMetadata{Topics: []string{e.topic}, UserData: []byte{byte(standing)}}
	if e.statement != nil {
		metadata.UserData = append(metadata.UserData, e.statement()...)
	}
	session, rebalance := int32(e.timing.Lifetime.Milliseconds()), int32(e.rebalanceTimeout.Milliseconds()) //nolint:gosec // They are seconds long.
	request := kmsg.JoinGroupRequest{
		Group: e.group, MemberID: e.member, SessionTimeoutMillis: session, RebalanceTimeoutMillis: rebalance,
		ProtocolType: groupProtocolType, Protocols: []kmsg.JoinGroupRequestProtocol{{Name: groupProtocol, Metadata: metadata.AppendTo(nil)}},
	}
	response, err := request.RequestWith(ctx, e.client)
	if err == nil && response.ErrorCode == kerr.MemberIDRequired.Code {
		e.member, request.MemberID = response.MemberID, response.MemberID
		response, err = request.RequestWith(ctx, e.client)
	}
	if err != nil {
		return err
	}
	if err := kerr.ErrorForCode(response.ErrorCode); err != nil {
		return err
	}
	e.member, e.generation = response.MemberID, response.Generation
	return e.sync(ctx, response.Members)
}

// sync fetches this member's assignment. Only the member that is to make them all has been told the members.
func (e *groupElector) sync(ctx context.Context, members []kmsg.JoinGroupResponseMember) error {
	request := kmsg.SyncGroupRequest{
		Group: e.group, Generation: e.generation, MemberID: e.member,
		ProtocolType: new(groupProtocolType), Protocol: new(groupProtocol),
	}
	firstPartition := (&kmsg.ConsumerMemberAssignment{Topics: []kmsg.ConsumerMemberAssignmentTopic{{Topic: e.topic, Partitions: []int32{0}}}}).AppendTo(nil)
	slices.SortStableFunc(members, func(a, b kmsg.JoinGroupResponseMember) int {
		return bytes.Compare(userData(b.ProtocolMetadata), userData(a.ProtocolMetadata))
	})
	for i, member := range members {
		assignment := firstPartition
		if i > 0 {
			assignment = new(kmsg.ConsumerMemberAssignment).AppendTo(nil)
		}
		request.GroupAssignment = append(request.GroupAssignment, kmsg.SyncGroupRequestGroupAssignment{MemberID: member.MemberID, MemberAssignment: assignment})
	}
	response, err := request.RequestWith(ctx, e.client)
	if err != nil {
		return err
	}
	if err := kerr.ErrorForCode(response.ErrorCode); err != nil {
		return err
	}
	e.membership.Store(&membership{e.member, e.generation})
	e.joined, e.chosen = true, isChosen(response.MemberAssignment)
	return nil
}

func isChosen(assignment []byte) bool {
	var assigned kmsg.ConsumerMemberAssignment
	return assigned.ReadFrom(assignment) == nil && len(assigned.Topics) > 0
}

// userData returns a member's standing, followed by its statement if it has one.
func userData(protocolMetadata []byte) []byte {
	var metadata kmsg.ConsumerMemberMetadata
	_ = metadata.ReadFrom(protocolMetadata) // Without metadata it ranks last.
	return metadata.UserData
}

func (e *groupElector) Resign(ctx context.Context) {
	if e.member == "" {
		return
	}
	e.remove(ctx, e.member)
	e.member, e.joined = "", false
}

func (e *groupElector) remove(ctx context.Context, member string) {
	request := kmsg.LeaveGroupRequest{Group: e.group, MemberID: member, Members: []kmsg.LeaveGroupRequestMember{{MemberID: member}}}
	_, _ = request.RequestWith(ctx, e.client) // Otherwise the session runs out.
}
