package durable

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// passInterval spaces out a leader's passes.
const passInterval = time.Second

var errOutdated = errors.New("the routes may be out of date, so nothing is removed")

// leader is the pod's work while it is a bus's active one: it maintains the stores, runs a consumer for each
// Subscription, and removes the positions that are no longer listed.
type leader struct {
	*link

	term  bus.Term
	aside *bus.Aside

	// mu guards the following against report. Only lead changes them.
	mu        sync.Mutex
	consumers map[string]*consumer
	stores    map[string]bus.StoreState
	tidied    string
	// problem is the error of the last pass, which is logged only once.
	problem string
}

func (k *link) lead(ctx context.Context, term bus.Term) {
	l := &leader{link: k, term: term, aside: k.client.Aside(k.plan.Load().owner), consumers: map[string]*consumer{}}
	k.leader.Store(l)
	for ctx.Err() == nil {
		err := l.pass(ctx, k.plan.Load())
		if ctx.Err() == nil {
			l.logProblem(err)
		}
		k.OnChange()
		// The first pause ignores wake, so that a flood of refused events cannot keep the bus busy with passes.
		sleep.For(ctx, passInterval/20)
		sleep.UntilWoken(ctx, k.wake, passInterval)
	}
	for _, c := range l.consumers {
		c.running.Wait()
	}
	k.leader.Store(nil)
	k.OnChange()
}

func (l *leader) logProblem(err error) {
	if err == nil {
		l.problem = ""
	} else if err.Error() != l.problem {
		l.problem = err.Error()
		klog.ErrorS(err, "The bus is not as the routes say yet", "bus", l.name)
	}
}

func (l *leader) pass(ctx context.Context, plan *plan) error {
	if err := l.term.Confirm(ctx); err != nil {
		return err
	}
	// Check the routes before each removal, or a pod cut off from the API server could remove what a newer document added.
	mayRemove := func(ctx context.Context) error {
		if !l.IsCurrent(ctx, plan.digest) {
			return errOutdated
		}
		return l.term.Confirm(ctx)
	}
	var storesErr error
	if keeper, can := l.client.(bus.StoreKeeper); can && (l.tidied != plan.digest || len(plan.stores) > 0) {
		var stores map[string]bus.StoreState
		// Once its routes have been found current in this term, the pod has made every later position itself.
		policy := bus.RemovalPolicy{KnowsReaders: l.tidied != "", MayDelete: mayRemove, HasAside: l.hasAside}
		if stores, storesErr = keeper.KeepStores(ctx, plan.owner, plan.stores, policy); storesErr == nil {
			l.edit(func() { l.stores = stores })
		}
	}
	l.syncConsumers(ctx, plan)
	if storesErr != nil || l.tidied == plan.digest {
		return storesErr
	}
	l.OnChange()
	if err := mayRemove(ctx); err != nil {
		return err
	}
	if err := l.client.Forget(ctx, plan.owner, plan.positions); err != nil {
		return err
	}
	if err := l.aside.KeepOnly(ctx, bus.AsideGroups(plan.positions)); err != nil {
		return err
	}
	l.edit(func() { l.tidied = plan.digest })
	return nil
}

// syncConsumers starts, updates and stops consumers to match the plan. It waits for those that it stops, so that none
// stores its position after that is removed.
func (l *leader) syncConsumers(ctx context.Context, plan *plan) {
	unwanted := maps.Clone(l.consumers)
	for _, f := range plan.consumers {
		if _, exists := l.stores[f.draining]; f.draining != "" && !exists {
			continue
		}
		key := f.subscription.Name
		delete(unwanted, key)
		if l.consumers[key] != nil {
			l.consumers[key].update(f)
		} else {
			l.edit(func() { l.consumers[key] = startConsumer(ctx, l.Options, l.client, l.aside, l.term, f) })
		}
	}
	for _, c := range unwanted {
		c.abandon()
	}
	for key, c := range unwanted {
		c.running.Wait()
		l.edit(func() { delete(l.consumers, key) })
	}
}

// hasAside reports whether a reader may have failed or held events. It is true until the reader is open.
func (l *leader) hasAside(s bus.Subscription) bool {
	c := l.consumers[s.Name]
	if c == nil {
		return true
	}
	events := c.state.reader()
	return events == nil || events.HasAside()
}

func (l *leader) edit(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
}

func (l *leader) report(report *podstatus.Bus) {
	l.mu.Lock()
	defer l.mu.Unlock()
	report.Active, report.Tidied = true, l.tidied
	report.Stores, report.Subscriptions = map[string]podstatus.Store{}, map[string]podstatus.Subscription{}
	for channel, state := range l.stores {
		report.Stores[channel] = podstatus.Store(state)
	}
	for _, c := range l.consumers {
		report.Subscriptions[c.version.Load().route.ID] = c.sample()
	}
}
