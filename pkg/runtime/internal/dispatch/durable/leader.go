package durable

import (
	"context"
	"errors"
	"slices"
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

// leader is the pod's work while it is a bus's active one: it maintains the stores, says which Subscriptions are
// served, and removes the positions that are no longer listed.
type leader struct {
	*link

	term bus.Term
	// checked has, by group, what was last found of the events that a reader has set aside.
	checked map[string]asideCheck
	// problem is the error of the last pass, which is logged only once.
	problem string

	// mu guards the following against report and readers. Only lead changes them.
	mu sync.Mutex
	// served is the readers of the last pass. No later one is served, so a pass knows every position on the bus.
	served []bus.Subscription
	stores map[string]bus.StoreState
	tidied string
}

type asideCheck struct {
	version  string
	hasItems bool
}

func (k *link) lead(ctx context.Context, term bus.Term) {
	l := &leader{link: k, term: term, checked: map[string]asideCheck{}, served: k.plan.Load().readers(nil)}
	k.leader.Store(l)
	sleep.Wake(k.readersChanged)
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
	k.leader.Store(nil)
	sleep.Wake(k.readersChanged)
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
		// Once its routes have been found current in this term, every later position is of a reader that the pod has named.
		policy := bus.RemovalPolicy{
			KnowsReaders: l.tidied != "" && !l.KeepsPositions,
			MayDelete:    mayRemove, HasAside: func(s bus.Subscription) bool { return l.hasAside(ctx, s) },
		}
		if stores, storesErr = keeper.KeepStores(ctx, plan.owner, plan.stores, policy); storesErr == nil {
			l.edit(func() { l.stores = stores })
		}
	}
	l.setReaders(plan.readers(l.stores))
	if storesErr != nil || l.tidied == plan.digest {
		return storesErr
	}
	if l.KeepsPositions {
		l.edit(func() { l.tidied = plan.digest })
		return nil
	}
	l.OnChange()
	// A pod that still serves a removed reader would store its position again.
	if !bus.ServesOnly(l.term, plan.positions) {
		sleep.Wake(l.wake)
		return nil
	}
	if err := mayRemove(ctx); err != nil {
		return err
	}
	if err := l.client.Forget(ctx, plan.owner, plan.positions); err != nil {
		return err
	}
	if err := l.aside.KeepOnly(ctx, bus.AsideGroups(plan.positions)); err != nil {
		return err
	}
	clear(l.checked)
	l.edit(func() { l.tidied = plan.digest })
	return nil
}

func (l *leader) setReaders(readers []bus.Subscription) {
	// The subscriptions of one plan share their windows.
	if !slices.EqualFunc(l.served, readers, func(a, b bus.Subscription) bool { return a.Window == b.Window }) {
		l.edit(func() { l.served = readers })
		sleep.Wake(l.readersChanged)
	}
}

// hasAside reports whether a reader may have failed or held events, on any pod. It lists them only after a change.
func (l *leader) hasAside(ctx context.Context, s bus.Subscription) bool {
	version, err := l.aside.Version(ctx)
	if err != nil {
		return true
	}
	group := s.AsideGroup()
	if last, isKnown := l.checked[group]; isKnown && last.version == version {
		return last.hasItems
	}
	items, err := l.aside.List(ctx, group)
	if err != nil {
		return true
	}
	l.checked[group] = asideCheck{version, len(items) > 0}
	return len(items) > 0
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
	report.Stores = map[string]podstatus.Store{}
	for channel, state := range l.stores {
		report.Stores[channel] = podstatus.Store(state)
	}
}
