package jetstream

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// RosterPrefix and an election's name are the key in ElectionBucket that says which pod serves what.
	RosterPrefix = "_roster."

	electionSubjects = "$KV." + ElectionBucket + "."
)

var errRosterTooLarge = errors.New("the list of readers is larger than the bus's maxPayload; raise that, or use a further bus")

// keyGroup is a pod's place in a roster, which the pods change by compare-and-set, and only when something has changed.
// The pod stays in it for as long as it renews its lease. It also renews the claim that all members have in common in
// the owner's election, which keeps out any pod that would serve alone.
type keyGroup struct {
	*keyElector

	// elected is the start of the last renewal of the claim, or zero if that was before the pod joined.
	elected time.Time
	leases  leases
	// joined is the epoch of the roster that the pod is in, or empty.
	joined string
	// isQuick says that the last poll took little time.
	isQuick bool

	// stored is the roster as it was last seen, or nil. view is what came of it and of stated.
	stored *roster
	stated *bus.Member
	view   *bus.Roster
}

// roster is the value of the key. Later releases must read it.
type roster struct {
	// Epoch tells the roster from one that was lost.
	Epoch string        `json:"epoch"`
	Pods  []rosterEntry `json:"pods"`

	revision uint64
	written  time.Time
}

type rosterEntry struct {
	bus.Member

	// OffersOf is, in place of Offers, the ID of an earlier pod with the same.
	OffersOf string `json:"offersOf,omitempty"`
}

func (c *client) Share(ctx context.Context, owner bus.Owner, duties bus.Duties) {
	group := &keyGroup{keyElector: &keyElector{client: c, key: owner.Election(), self: sharedClaim}, leases: leases{client: c, election: owner.Election()}}
	group.leases.reset()
	bus.Share(ctx, owner, group, positions{c, owner}, c.timing, duties)
}

func (g *keyGroup) Poll(ctx context.Context, self *bus.Member) (*bus.Roster, time.Time, error) {
	timing, began, wasQuick := g.client.timing, time.Now(), g.isQuick
	ctx, cancel := context.WithTimeout(ctx, timing.Request)
	defer cancel()
	attempt := ctx
	if wasQuick {
		// A request that is lost as the bucket changes its leader must be repeated before the lease runs out.
		attempt, cancel = context.WithTimeout(ctx, timing.Lease.Renew)
		defer cancel()
	}
	view, err := g.poll(attempt, self)
	if g.isQuick = time.Since(began) < timing.Lease.Renew/2; err != nil {
		g.stored = nil
	}
	switch {
	case errors.Is(err, bus.ErrReplaced):
		g.Leave(ctx)
	case errors.Is(err, bus.ErrForgotten):
		g.joined = ""
	case errors.Is(err, jetstream.ErrKeyExists), wasQuick && attempt.Err() != nil:
		err = nil
	case err != nil:
		if g.leases.interrupt(g.joined != ""); errors.Is(err, bus.ErrConnecting) {
			err = nil
		}
	}
	until := slices.MinFunc([]time.Time{g.elected.Add(timing.Validity), g.leases.renewed.Add(timing.Lease.Validity)}, time.Time.Compare)
	return view, until, err
}

func (g *keyGroup) poll(ctx context.Context, self *bus.Member) (*bus.Roster, error) {
	if err := g.stand(ctx, self); err != nil || g.joined == "" && g.elected.IsZero() {
		return nil, err
	}
	// The roster is read after the renewal, since a lease that was revoked is removed once its pod is out.
	isUnbroken, err := g.leases.renew(ctx)
	if err != nil {
		return nil, err
	}
	if !isUnbroken {
		g.stored = nil
	}
	wasJoined := g.joined != ""
	err = g.update(ctx, self)
	for n := 0; n < 3 && errors.Is(err, jetstream.ErrKeyExists); n++ {
		err = g.update(ctx, self)
	}
	if err == nil && !wasJoined {
		// The last pod may have given up the claim before it saw this one.
		g.elected = time.Time{}
		err = g.stand(ctx, self)
	}
	if err != nil {
		return nil, err
	}
	return g.view, nil
}

// stand makes or renews the claim in the election, when that is due.
func (g *keyGroup) stand(ctx context.Context, self *bus.Member) error {
	asked, standing := time.Now(), bus.Standby
	if asked.Sub(g.elected) < 2*g.client.timing.Renew {
		return nil
	}
	if g.joined != "" || len(self.Holds) > 0 {
		standing = bus.Confirmed
	}
	outcome, err := g.keyElector.Poll(ctx, standing)
	switch {
	case outcome == bus.Elected:
		g.elected = asked
	case outcome == bus.NotElected && standing != bus.Standby:
		return bus.ErrReplaced
	case outcome == bus.NotElected:
		g.elected = time.Time{}
	}
	return err
}

// update reads the roster, and writes it if the pod has something to say, to take, or to remove.
func (g *keyGroup) update(ctx context.Context, self *bus.Member) error {
	if err := g.load(ctx); err != nil {
		return err
	}
	own := g.stored.indexOf(g.leases.self)
	if g.joined != "" && own < 0 {
		if g.joined == g.stored.Epoch {
			return bus.ErrReplaced
		}
		return bus.ErrForgotten
	}
	gone, err := g.leases.expire(ctx, g.stored.ids(), own)
	isOld := time.Since(g.stored.written) > electionsMaxAge/7
	if err != nil || g.view != nil && g.stated == self && own >= 0 && len(gone) == 0 && !isOld {
		return err
	}
	members := g.stored.membersBut(gone)
	at := slices.IndexFunc(members, func(m bus.Member) bool { return m.ID == g.leases.self })
	if at < 0 {
		at, members = len(members), append(members, *self)
	}
	assigned := members[at].Assigned
	members[at] = *self
	members[at].ID, members[at].Assigned = g.leases.self, assigned
	bus.Assign(members)
	bus.Grant(members, at)
	isSame := func(m bus.Member, e rosterEntry) bool {
		return m.Says(&e.Member) && slices.Equal(m.Assigned, e.Assigned)
	}
	if len(gone) > 0 || isOld || !slices.EqualFunc(members, g.stored.Pods, isSame) {
		if err := g.store(ctx, members); err != nil {
			return err
		}
	}
	g.joined, g.stated, g.view = g.stored.Epoch, self, &bus.Roster{Members: members, Self: at}
	g.leases.remove(ctx, gone...)
	return nil
}

// load brings stored up to date. A roster that has not changed is not sent again.
func (g *keyGroup) load(ctx context.Context) error {
	if err := g.leases.open(ctx); err != nil {
		return err
	}
	from := uint64(1)
	if g.stored != nil {
		from = g.stored.revision + 1
	}
	message, err := messageFrom(ctx, g.leases.bucket, from, g.subject())
	if err != nil || message == nil && g.stored != nil {
		return err
	}
	g.stored, g.view = &roster{}, nil
	if message != nil {
		// One that was damaged or deleted by hand counts as lost.
		if json.Unmarshal(message.Data, g.stored) != nil {
			g.stored = &roster{}
		}
		g.stored.revision, g.stored.written = message.Sequence, time.Now().Add(-max(g.leases.bucket.CachedInfo().TimeStamp.Sub(message.Time), 0))
	}
	for i, pod := range g.stored.Pods {
		if earlier := g.stored.indexOf(pod.OffersOf); earlier >= 0 {
			g.stored.Pods[i].Offers = g.stored.Pods[earlier].Offers
		}
	}
	return nil
}

func (g *keyGroup) store(ctx context.Context, members []bus.Member) error {
	next := &roster{Epoch: g.stored.Epoch, written: time.Now()}
	if next.Epoch == "" {
		next.Epoch = rand.Text()
	}
	short := roster{Epoch: next.Epoch}
	for i, m := range members {
		entry := rosterEntry{Member: m}
		next.Pods = append(next.Pods, entry)
		if earlier := slices.IndexFunc(members[:i], func(other bus.Member) bool { return slices.Equal(other.Offers, m.Offers) }); earlier >= 0 {
			entry.Offers, entry.OffersOf = nil, members[earlier].ID
		}
		short.Pods = append(short.Pods, entry)
	}
	text, err := json.Marshal(short)
	if err == nil {
		next.revision, err = g.leases.swap(ctx, g.subject(), text, g.stored.revision)
	}
	if errors.Is(err, nats.ErrMaxPayload) {
		return errRosterTooLarge
	} else if err == nil {
		g.stored = next
	}
	return err
}

func (g *keyGroup) subject() string { return electionSubjects + RosterPrefix + g.key }

// Leave takes the pod out of the roster, and ends the claim in the election if it was the last.
func (g *keyGroup) Leave(ctx context.Context) {
	self := g.leases.self
	g.joined, g.elected, g.stored = "", time.Time{}, nil
	g.leases.reset()
	for {
		err := g.load(ctx)
		if err == nil && g.stored.indexOf(self) >= 0 {
			members := g.stored.membersBut([]string{self})
			bus.Assign(members)
			err = g.store(ctx, members)
		}
		if err == nil {
			break
		} else if !errors.Is(err, jetstream.ErrKeyExists) {
			return // The lease runs out.
		}
	}
	g.leases.remove(ctx, self)
	g.resignIf(ctx, func() bool { return g.load(ctx) == nil && g.stored.Epoch != "" && len(g.stored.Pods) == 0 })
}

func (r *roster) indexOf(id string) int {
	return slices.IndexFunc(r.Pods, func(pod rosterEntry) bool { return pod.ID == id })
}

func (r *roster) ids() (ids []string) {
	for _, pod := range r.Pods {
		ids = append(ids, pod.ID)
	}
	return ids
}

func (r *roster) membersBut(ids []string) (members []bus.Member) {
	for _, pod := range r.Pods {
		if !slices.Contains(ids, pod.ID) {
			members = append(members, pod.Member)
		}
	}
	return members
}
