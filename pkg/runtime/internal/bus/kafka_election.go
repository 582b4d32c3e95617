package bus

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
)

const (
	groupProtocolType = "consumer"
	groupProtocol     = "millrace-election"
)

// groupBallot is a member of a consumer group that reads nothing. Whoever is assigned partition 0 is elected.
// It speaks the group protocol itself, since a term needs the time of each heartbeat and must outlast a rebalance.
type groupBallot struct {
	client       *kgo.Client
	group, topic string
	timing       timing

	member         string
	generation     int32
	joined, chosen bool
	// holdUntil lets the holder back in first after the group has forgotten its members.
	holdUntil time.Time
	// seat is member and generation as of the last assignment, for requests that overlap with poll.
	seat atomic.Pointer[seat]
}

type seat struct {
	member     string
	generation int32
}

func (c *kafkaClient) Lead(ctx context.Context, election string, run func(context.Context, Term)) {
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
	timing := c.timing
	// The holder learns of a rebalance only from a heartbeat, and the group waits for it.
	timing.renew = timing.retry
	ballot := &groupBallot{client: client, group: c.groupPrefix + election + "-" + c.topicTag, topic: c.topic, timing: timing}
	(&candidate{election: election, ballot: ballot, timing: timing}).lead(ctx, run)
}

func (b *groupBallot) poll(ctx context.Context, standing standing) (verdict, error) {
	if standing == standby && time.Now().Before(b.holdUntil) {
		return undecided, nil
	}
	err := b.attend(ctx, standing)
	switch {
	case err == nil && b.chosen:
		return elected, nil
	case err == nil:
		return beaten, nil
	case errors.Is(err, kerr.UnknownMemberID):
		b.member, b.joined, b.holdUntil = "", false, time.Now().Add(b.timing.validity)
	case errors.Is(err, kerr.RebalanceInProgress), errors.Is(err, kerr.IllegalGeneration):
		b.joined = false
	default:
		return undecided, err
	}
	return undecided, nil
}

// attend returns nil after a heartbeat that found the group stable.
func (b *groupBallot) attend(ctx context.Context, standing standing) error {
	if b.joined {
		if err := b.heartbeat(ctx); !errors.Is(err, kerr.RebalanceInProgress) {
			return err
		}
		b.joined = false
	}
	if err := b.join(ctx, standing); err != nil {
		return err
	}
	return b.heartbeat(ctx)
}

func (b *groupBallot) heartbeat(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, b.timing.request)
	defer cancel()
	request := kmsg.HeartbeatRequest{Group: b.group, Generation: b.generation, MemberID: b.member}
	response, err := request.RequestWith(ctx, b.client)
	if err != nil {
		return err
	}
	return kerr.ErrorForCode(response.ErrorCode)
}

func (b *groupBallot) join(ctx context.Context, standing standing) error {
	ctx, cancel := context.WithTimeout(ctx, 2*b.timing.lifetime+b.timing.request)
	defer cancel()
	metadata := kmsg.ConsumerMemberMetadata{Topics: []string{b.topic}, UserData: []byte{byte(standing)}}
	lifetime := int32(b.timing.lifetime.Milliseconds()) //nolint:gosec // It is seconds long.
	request := kmsg.JoinGroupRequest{
		Group: b.group, MemberID: b.member, SessionTimeoutMillis: lifetime, RebalanceTimeoutMillis: lifetime,
		ProtocolType: groupProtocolType, Protocols: []kmsg.JoinGroupRequestProtocol{{Name: groupProtocol, Metadata: metadata.AppendTo(nil)}},
	}
	response, err := request.RequestWith(ctx, b.client)
	if err == nil && response.ErrorCode == kerr.MemberIDRequired.Code {
		b.member, request.MemberID = response.MemberID, response.MemberID
		response, err = request.RequestWith(ctx, b.client)
	}
	if err != nil {
		return err
	}
	if err := kerr.ErrorForCode(response.ErrorCode); err != nil {
		return err
	}
	b.member, b.generation = response.MemberID, response.Generation
	return b.sync(ctx, response.Members)
}

// sync fetches this member's assignment. Only the member that is to make them all has been told the members.
func (b *groupBallot) sync(ctx context.Context, members []kmsg.JoinGroupResponseMember) error {
	request := kmsg.SyncGroupRequest{
		Group: b.group, Generation: b.generation, MemberID: b.member,
		ProtocolType: new(groupProtocolType), Protocol: new(groupProtocol),
	}
	prize := (&kmsg.ConsumerMemberAssignment{Topics: []kmsg.ConsumerMemberAssignmentTopic{{Topic: b.topic, Partitions: []int32{0}}}}).AppendTo(nil)
	slices.SortStableFunc(members, func(a, b kmsg.JoinGroupResponseMember) int { return bytes.Compare(standingOf(b), standingOf(a)) })
	for i, member := range members {
		assignment := prize
		if i > 0 {
			assignment = new(kmsg.ConsumerMemberAssignment).AppendTo(nil)
		}
		request.GroupAssignment = append(request.GroupAssignment, kmsg.SyncGroupRequestGroupAssignment{MemberID: member.MemberID, MemberAssignment: assignment})
	}
	response, err := request.RequestWith(ctx, b.client)
	if err != nil {
		return err
	}
	if err := kerr.ErrorForCode(response.ErrorCode); err != nil {
		return err
	}
	b.seat.Store(&seat{b.member, b.generation})
	var assigned kmsg.ConsumerMemberAssignment
	b.joined, b.chosen = true, assigned.ReadFrom(response.MemberAssignment) == nil && len(assigned.Topics) > 0
	return nil
}

func standingOf(member kmsg.JoinGroupResponseMember) []byte {
	var metadata kmsg.ConsumerMemberMetadata
	_ = metadata.ReadFrom(member.ProtocolMetadata) // Without metadata it ranks last.
	return metadata.UserData
}

func (b *groupBallot) resign(ctx context.Context) {
	if b.member == "" {
		return
	}
	request := kmsg.LeaveGroupRequest{Group: b.group, MemberID: b.member, Members: []kmsg.LeaveGroupRequestMember{{MemberID: b.member}}}
	_, _ = request.RequestWith(ctx, b.client) // Otherwise the session runs out.
	b.member, b.joined = "", false
}
