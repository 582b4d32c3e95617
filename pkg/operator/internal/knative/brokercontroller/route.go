package brokercontroller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// A Broker's run costs as much as it has Triggers, and any of them wakes it. A pause that grows with their number
// bounds its share of the CPU, and lets a burst of changes share a write.
const (
	pausePerTrigger = 400 * time.Microsecond
	longestPause    = 800 * time.Millisecond
)

// brokerMemory is what one run of a Broker leaves to the next. It goes by name, so that notes are always cleared.
type brokerMemory struct {
	table table
	// planned is the digest of all that the stored route was made from.
	planned string
	// settings identifies the Broker's own part of the route, which has had it since the generation settledAt.
	settings  string
	settledAt int64
	// noted names the Triggers that have a note.
	noted   sets.Set[cache.ObjectName]
	lastRun time.Time

	namespace        map[string]string
	namespaceReadFor types.UID
}

// pause reports false if ctx ends first.
func (m *brokerMemory) pause(ctx context.Context) bool {
	left := min(time.Duration(len(m.noted))*pausePerTrigger, longestPause) - time.Since(m.lastRun)
	return left <= 0 || sleep.For(ctx, left)
}

// note is what a Broker's run tells one of its Triggers.
type note struct {
	// digest is that of the route that subscribed is about.
	digest     string
	subscribed duckv1.Condition
}

// wanted is the rows that a Broker's Triggers ask for now, ordered by ID.
type wanted struct {
	rows []row
	// lacking names a Trigger that has had a subscriber, and has no entry.
	lacking string
}

// resolveTriggers lists every Trigger that is not being deleted, since one that is left out loses its position.
func (c *brokerController) resolveTriggers(ctx context.Context, b *eventingv1.Broker, last *table) (w wanted) {
	lookUp := remembering(c.resolver.LookUp(ctx, b.Namespace))
	for _, t := range c.triggers.List(ctx, cluster.ByBroker, b.Namespace+"/"+b.Name) {
		if t.DeletionTimestamp != nil {
			continue
		}
		resolved := brokerapi.ResolveTrigger(lookUp, t, c.checkFilter(t), b)
		route := resolved.Route
		// Stored events can wait for a destination. Others would be acknowledged and lost, so they go where they last did.
		if was := last.rows[route.ID].route; resolved.FilterErr == nil && len(resolved.Faults) > 0 {
			if !brokerapi.Stores(b) {
				route.Entry = was.Entry
			} else if isLoading(resolved.Faults) && was.ID != "" {
				route = was
			}
		}
		if route.Entry == nil && t.Status.SubscriberURI != "" {
			w.lacking = t.Name
		}
		w.rows = append(w.rows, rowOf(route))
	}
	slices.SortFunc(w.rows, func(a, b row) int { return brokerapi.ByID(a.route, b.route) })
	return w
}

// isLoading reports whether there is no fault but that a kind is still being listed.
func isLoading(faults []resolve.Fault) bool {
	return len(faults) > 0 && !slices.ContainsFunc(faults, func(f resolve.Fault) bool { return !errors.Is(f.Err, watch.ErrLoading) })
}

// remembering looks each reference up once, since another project's object is decoded at every read.
func remembering(lookUp resolve.LookUp) resolve.LookUp {
	type question struct {
		ref    duckv1.Reference
		secure bool
	}
	type answer struct {
		address duckv1.Address
		err     error
	}
	answers := map[question]answer{}
	return func(ref duckv1.Reference, secure bool) (duckv1.Address, error) {
		a, known := answers[question{ref, secure}]
		if !known {
			a.address, a.err = lookUp(ref, secure)
			answers[question{ref, secure}] = a
		}
		return a.address, a.err
	}
}

// checkedFilter spares the parsing of a Trigger's expressions at each run of its Broker.
type checkedFilter struct {
	uid        types.UID
	generation int64
	findings   *check.Findings
}

func (c *brokerController) checkFilter(t *eventingv1.Trigger) *check.Findings {
	name := cache.MetaObjectToName(t)
	stored, _ := c.filters.Load(name)
	checked, _ := stored.(checkedFilter)
	if checked.findings == nil || checked.uid != t.UID || checked.generation != t.Generation {
		checked = checkedFilter{t.UID, t.Generation, brokerapi.CheckFilter(t)}
		c.filters.Store(name, checked)
	}
	return checked.findings
}

// writeRoute makes the stored route, which may be nil and which the table describes, hold the rows.
func (c *brokerController) writeRoute(ctx context.Context, b *eventingv1.Broker, dispatcher string, memory *brokerMemory,
	stored *operatorv1alpha1.DispatcherRoute, rows []row,
) error {
	bare, err := brokerapi.Route(b, dispatcher, nil)
	if err != nil {
		return err
	}
	settings := fmt.Sprint(b.UID, b.Generation, bare.Annotations, dispatcher, "/", bare.Spec.Bus)
	var inputs strings.Builder
	for _, r := range rows {
		inputs.WriteString(r.digest)
	}
	plannedFor := func(route *operatorv1alpha1.DispatcherRoute) string {
		return podstatus.Digest([]byte(route.ResourceVersion + " " + settings + inputs.String()))
	}
	if stored != nil && memory.planned == plannedFor(stored) {
		return nil
	}
	required, placed, err := memory.table.plan(b, dispatcher, rows)
	if err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err // A read may have given up on its cache.
	}
	written, err := c.ingress.ApplyRoute(ctx, required)
	if err != nil {
		return err
	}
	if memory.settings != settings || written.UID != memory.table.uid || memory.settledAt > written.Generation {
		memory.settings, memory.settledAt = settings, written.Generation
	}
	memory.planned = plannedFor(written)
	memory.table.set(written, placed)
	return nil
}

// writeNotes tells each Trigger what has become of its row, and clears the notes of those that have none.
func (c *brokerController) writeNotes(ctx context.Context, key sweep.Key, memory *brokerMemory, rows []row, p progress, writeErr error) {
	noted := make(sets.Set[cache.ObjectName], len(rows))
	for _, r := range rows {
		n := note{digest: r.digest}
		switch {
		case memory.table.has(r):
			n.subscribed = memory.table.subscribed(r.route.ID, p)
		case writeErr != nil:
			n.subscribed = conditions.False(subscriptionReady, reasons.RoutesNotWritten, "the Broker's route: %v", writeErr)
		default:
			n.subscribed = conditions.False(subscriptionReady, reasons.RoutesTooLarge,
				"with this version %v, so it is not in force; move some Triggers to another Broker", routes.ErrBrokerTooLarge)
		}
		name := cache.NewObjectName(key.Namespace, r.route.Name)
		c.notes.Set(name, n)
		noted.Insert(name)
	}
	for name := range memory.noted.Difference(noted) {
		// A Trigger of that name may have come back on another Broker, whose note this is then.
		if t, exists := c.triggers.Get(watch.Unobserved(ctx), name.Namespace, name.Name); !exists || t.Spec.Broker == key.Name {
			c.notes.Set(name, note{})
		}
	}
	memory.noted = noted
}
