package brokercontroller

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"

	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
)

// keptOrders is how many generations a pod may lag and still have its rejections understood.
const keptOrders = 8

// row is one Trigger's route.
type row struct {
	route  routes.Subscription
	digest string
	// since is the generation of the DispatcherRoute from which it has had this route.
	since int64
}

func rowOf(route routes.Subscription) row {
	text, _ := json.Marshal(route) // It is made of objects that came as JSON.
	return row{route: route, digest: podstatus.Digest(text)}
}

// table is the content of a stored DispatcherRoute, with enough of its past to tell which Triggers a pod that lags has.
type table struct {
	uid        types.UID
	generation int64
	// rows is by the Trigger's UID.
	rows map[string]row
	// orders lists the rows of the last generations, since a pod names what it rejects by index.
	orders map[int64][]string
}

// load makes the table describe a stored DispatcherRoute, which may be nil. It decodes only a generation that is new to it.
func (t *table) load(stored *operatorv1alpha1.DispatcherRoute) {
	switch {
	case stored == nil:
		t.uid = "" // The rows stay, as the last entries of the Triggers that do not resolve.
	case stored.UID != t.uid || stored.Generation != t.generation:
		content, _ := routes.DecodeBroker(stored.Spec.Broker) // What cannot be read is written again.
		rows := make([]row, len(content.Triggers))
		for i, route := range content.Triggers {
			rows[i] = rowOf(route)
		}
		t.set(stored, rows)
	}
}

// set is load for a DispatcherRoute whose rows are known, in its order.
func (t *table) set(stored *operatorv1alpha1.DispatcherRoute, rows []row) {
	before := t.rows
	if stored.UID != t.uid {
		before, t.orders = nil, map[int64][]string{}
	}
	t.uid, t.generation, t.rows = stored.UID, stored.Generation, make(map[string]row, len(rows))
	order := make([]string, len(rows))
	for i, r := range rows {
		r.since = stored.Generation
		if was := before[r.route.ID]; was.digest == r.digest {
			r.since = was.since
		}
		t.rows[r.route.ID], order[i] = r, r.route.ID
	}
	t.orders[t.generation] = order
	maps.DeleteFunc(t.orders, func(generation int64, _ []string) bool { return generation <= t.generation-keptOrders })
}

func (t *table) has(r row) bool { return t.rows[r.route.ID].digest == r.digest }

// plan returns the DispatcherRoute with the wanted rows, which are ordered by ID, and the rows that it has. If they
// do not all fit, it makes the smallest changes first and leaves the other Triggers as they are.
func (t *table) plan(b *eventingv1.Broker, dispatcher string, wanted []row) (*operatorv1alpha1.DispatcherRoute, []row, error) {
	route, err := encode(b, dispatcher, wanted)
	if !errors.Is(err, routes.ErrBrokerTooLarge) {
		return route, wanted, err
	}
	var changes []string
	sizes := map[string]int{}
	for _, r := range wanted {
		if !t.has(r) {
			text, _ := json.Marshal(r.route) // As in rowOf.
			changes, sizes[r.route.ID] = append(changes, r.route.ID), len(text)
		}
	}
	slices.SortStableFunc(changes, func(a, b string) int { return cmp.Compare(sizes[a], sizes[b]) })
	withFirst := func(count int) (rows []row) {
		made := map[string]bool{}
		for _, id := range changes[:count] {
			made[id] = true
		}
		for _, r := range wanted {
			if was, isListed := t.rows[r.route.ID]; made[r.route.ID] {
				rows = append(rows, r)
			} else if isListed {
				rows = append(rows, was)
			}
		}
		return rows
	}
	rows := withFirst(sort.Search(len(changes), func(i int) bool {
		_, err := encode(b, dispatcher, withFirst(i+1))
		return err != nil
	}))
	route, err = encode(b, dispatcher, rows)
	return route, rows, err
}

func encode(b *eventingv1.Broker, dispatcher string, rows []row) (*operatorv1alpha1.DispatcherRoute, error) {
	triggers := make([]routes.Subscription, len(rows))
	for i, r := range rows {
		triggers[i] = r.route
	}
	return brokerapi.Route(b, dispatcher, triggers)
}

// progress is what some pods have of a table.
type progress struct {
	// loaded is the generation that all have.
	loaded int64
	// rejected has, by ID, why a pod does not serve a row as it is now.
	rejected map[string]string
	// unreadable says why a pod cannot read the route at all.
	unreadable string
}

func (t *table) progressOf(replicas []podreports.Replica) progress {
	p := progress{rejected: map[string]string{}}
	for i, replica := range replicas {
		reported := replica.Channel
		order, isKnown := t.orders[reported.Generation]
		if reported.UID != t.uid || !isKnown && len(reported.Rejected) > 0 {
			return progress{}
		}
		if i == 0 || reported.Generation < p.loaded {
			p.loaded = reported.Generation
		}
		for index, why := range reported.Rejected {
			if index < 0 || index >= len(order) {
				return progress{unreadable: fmt.Sprintf("pod %s cannot read the Broker's route: %.500s", replica.Pod, why)}
			}
			if id := order[index]; t.rows[id].since <= reported.Generation {
				p.rejected[id] = why
			}
		}
	}
	return p
}

// subscribed returns SubscriptionReady for a row of the table.
func (t *table) subscribed(id string, p progress) duckv1.Condition {
	if why, rejected := p.rejected[id]; rejected {
		return conditions.False(subscriptionReady, reasons.NotSubscribed, "%.500s", why)
	}
	if t.rows[id].since > p.loaded {
		return notLoaded
	}
	return conditions.True(subscriptionReady)
}

var notLoaded = conditions.Unknown(subscriptionReady, reasons.NotSubscribed,
	"the dispatcher has not loaded this version of the Trigger yet; if this lasts, see the Broker's conditions")
