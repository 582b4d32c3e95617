// Package lattice makes the target groups of Amazon VPC Lattice match what ServiceExports want.
//
// A Deployer remembers what it has read and written, so that a change costs only its own writes.
// It finds groups by their tags alone, and so carries on wherever an earlier process stopped.
package lattice

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// Export names a ServiceExport.
type Export struct{ Namespace, Name string }

func (e Export) String() string { return e.Namespace + "/" + e.Name }

// Deployer works for all exports of one cluster. Calls for different exports may run at once.
type Deployer struct {
	drift     time.Duration
	client    *client
	inventory *inventory
	// listingsCompleteAt is when listings begin to show every group that an earlier process created.
	listingsCompleteAt time.Time

	mu       sync.Mutex
	trackers map[Export]*tracker

	sweeping sync.Mutex
	sweep    schedule
}

// New returns a Deployer. It makes no call to AWS, and its error names the setting to fix.
func New(settings Settings) (*Deployer, error) {
	if err := settings.validate(); err != nil {
		return nil, err
	}
	client := newClient(settings)
	return &Deployer{
		drift:  cmp.Or(settings.Drift, 5*time.Minute),
		client: client,
		inventory: &inventory{
			owner:   owner{account: settings.AccountID, cluster: settings.ClusterName, vpc: settings.VPCID},
			client:  client,
			entries: map[string]entry{},
		},
		listingsCompleteAt: time.Now().Add(listingLag),
		trackers:           map[Export]*tracker{},
		sweep:              schedule{limiter: client.limiter, retries: map[string]retryState{}},
	}, nil
}

// Deploy takes the steps toward wanted that can be taken now, and says when to call again. It does not wait
// for AWS to finish anything, and keeps its own backoff, so it may be called as often as the caller likes.
func (d *Deployer) Deploy(ctx context.Context, export Export, wanted targetgroup.Wanted) Result {
	d.mu.Lock()
	t, isKnown := d.trackers[export]
	if !isKnown {
		t = d.newTracker(export)
		d.trackers[export] = t
	}
	d.mu.Unlock()

	t.Lock()
	defer t.Unlock()
	if (wanted.Mode == targetgroup.Remove || wanted.Resumed && !isKnown) && !d.inventory.listedSince(d.listingsCompleteAt) {
		t.relistAt = latest(t.relistAt, d.listingsCompleteAt)
	}
	t.begin(wanted)
	result := t.result(t.turn(ctx, t.steps))
	t.wanted = targetgroup.Wanted{Mode: wanted.Mode}
	if wanted.Mode == targetgroup.Remove && result.State == Settled {
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.trackers, export)
	}
	return result
}

// Delete is Deploy in the mode Remove. Once the state is Settled no group is left, and the export is forgotten.
func (d *Deployer) Delete(ctx context.Context, export Export) Result {
	return d.Deploy(ctx, export, targetgroup.Wanted{Mode: targetgroup.Remove})
}

// Plan lists the writes that Deploy would make, and only reads. It waits as long as that takes.
func (d *Deployer) Plan(ctx context.Context, export Export, wanted targetgroup.Wanted) ([]Change, error) {
	t := d.newTracker(export)
	t.wanted, t.listAfter = wanted, time.Now()
	for {
		o := t.turn(ctx, t.reads)
		if o.failure != nil {
			return nil, o.failure
		}
		if t.foundAll() {
			return t.changes(), nil
		}
		if !sleep.For(ctx, until(o.next)) {
			return nil, ctx.Err()
		}
	}
}

// Owned lists the exports that have a group of ours, for the sweep of orphans, and says when to ask again.
// The list may be partial while tags are still being read. An error is a *Failure.
func (d *Deployer) Owned(ctx context.Context) (exports []Export, after time.Duration, err error) {
	d.sweeping.Lock()
	defer d.sweeping.Unlock()
	var since time.Time
	if d.drift > 0 {
		since, after = time.Now().Add(-d.drift), wait.Jitter(d.drift, 0.2)
	}
	o := d.sweep.turn(ctx, func() []step { return d.inventory.steps(bulk, since) })
	if o.failure != nil {
		err = o.failure
	}
	owned := map[Export]bool{}
	for _, e := range d.inventory.find(func(e entry) bool { return e.ours }) {
		owned[e.export] = true
	}
	exports = slices.SortedFunc(maps.Keys(owned), func(a, b Export) int { return cmp.Compare(a.String(), b.String()) })
	return exports, cmp.Or(until(o.next), after), err
}

func (d *Deployer) newTracker(export Export) *tracker {
	return &tracker{
		differ:        differ{owner: d.inventory.owner, export: export},
		schedule:      schedule{limiter: d.client.limiter, retries: map[string]retryState{}},
		client:        d.client,
		inventory:     d.inventory,
		drift:         d.drift,
		tokens:        map[string]string{},
		failedCreates: map[targetgroup.Shape]retryState{},
	}
}
