package rabbitmq

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// One call works on partitions for stepTime, and on one at least. A Survey has at most maxGaps.
	stepTime = 5 * time.Second
	maxGaps  = 200

	streamType    = "stream"
	orderArgument = "x-stream-partition-order"
)

// Survey is how the broker differs from a Layout.
type Survey struct {
	LacksExchange bool
	// Bound counts the layout's partitions that clients see already.
	Bound int
	// Gaps has the first of the partitions that are not in place, in order. HasMore means that not all were looked at.
	Gaps    []Gap
	HasMore bool
	// Mismatches describes the bindings that give clients another list than ours. Only their owner may remove them.
	Mismatches []string
}

// Gap is a partition whose stream or binding is missing.
type Gap struct {
	Index int
	// LacksStream has been confirmed by asking for the stream itself.
	LacksStream bool
}

// IsComplete reports whether nothing is left to declare.
func (s Survey) IsComplete() bool { return !s.LacksExchange && len(s.Gaps) == 0 && !s.HasMore }

type queue struct{ Name, Type string }

type binding struct {
	Destination     string `json:"destination"`
	DestinationType string `json:"destination_type"`
	Key             string `json:"routing_key"`
	Arguments       loose[struct {
		// Order is a number, or one in quotes.
		Order json.RawMessage `json:"x-stream-partition-order"`
	}] `json:"arguments"`
}

// listing is what the broker's lists show, which may be behind.
type listing struct {
	bindings []binding
	bound    sets.Set[string]
	types    map[string]string
}

// Admits reports whether the broker lets this account into the layout's vhost. An error means that it did not say.
func (b *Broker) Admits(ctx context.Context, l Layout) (bool, error) {
	var exchange struct{ Name string }
	exists, err := b.find(ctx, l.exchangePath(), &exchange)
	if status := asRefusal(err).status; status == http.StatusUnauthorized || status == http.StatusForbidden {
		return false, nil
	}
	return err == nil && (!exists || exchange.Name == l.Name), err
}

// Survey compares the broker with a layout, and changes nothing. It makes three requests when all is in place.
func (b *Broker) Survey(ctx context.Context, l Layout) (Survey, error) {
	var exchange struct{ Type string }
	exists, err := b.find(ctx, l.exchangePath(), &exchange)
	switch {
	case err != nil:
		return Survey{}, fmt.Errorf("read exchange %q in vhost %.255q: %w", l.Name, l.Vhost, err)
	case exists && exchange.Type != "direct":
		return Survey{}, fmt.Errorf("exchange %q exists and is not of type direct; delete it, or name the SuperStream differently", l.Name)
	}
	listed, err := b.list(ctx, l)
	if err != nil {
		return Survey{}, err
	}

	s, start := Survey{LacksExchange: !exists, Mismatches: listed.mismatches(l)}, time.Now()
	s.Bound = listed.bound.Intersection(sets.New(l.Partitions()...)).Len()
	for i, name := range l.Partitions() {
		if listed.bound.Has(name) && listed.types[name] == streamType {
			continue
		}
		s.HasMore = len(s.Gaps) == maxGaps || time.Since(start) > stepTime
		if s.HasMore {
			break
		}
		var q queue
		exists, err := b.find(ctx, l.queuePath(name)+"?disable_stats=true", &q)
		switch {
		case err != nil:
			return Survey{}, fmt.Errorf("read stream %q: %w", name, err)
		case exists && q.Type != streamType:
			return Survey{}, fmt.Errorf("queue %q exists and is not a stream; delete it, or name the SuperStream differently", name)
		case !exists || !listed.bound.Has(name):
			s.Gaps = append(s.Gaps, Gap{Index: i, LacksStream: !exists})
		}
	}
	return s, nil
}

func (b *Broker) list(ctx context.Context, l Layout) (listing, error) {
	var queues []queue
	if err := b.call(ctx, http.MethodGet, path("queues", l.Vhost)+"?disable_stats=true&columns=name,type", nil, &queues); err != nil {
		return listing{}, fmt.Errorf("list the queues of vhost %.255q: %w", l.Vhost, err)
	}
	listed := listing{bound: sets.New[string](), types: map[string]string{}}
	if _, err := b.find(ctx, l.exchangePath()+"/bindings/source", &listed.bindings); err != nil {
		return listing{}, fmt.Errorf("list the bindings of exchange %q: %w", l.Name, err)
	}
	for _, q := range queues {
		listed.types[q.Name] = q.Type
	}
	for _, bound := range listed.bindings {
		if bound.DestinationType == "queue" {
			listed.bound.Insert(bound.Destination)
		}
	}
	return listed, nil
}

// mismatches describes the bindings that do not fit a layout. To the broker, exactly those to a stream are partitions.
func (listed listing) mismatches(l Layout) (mismatches []string) {
	indexes, seen := map[string]int{}, map[string]bool{}
	for i, name := range l.Partitions() {
		indexes[name] = i
	}
	for _, bound := range listed.bindings {
		name := bound.Destination
		if kind, known := listed.types[name]; bound.DestinationType != "queue" || known && kind != streamType {
			continue
		}
		switch i, isOurs := indexes[name]; {
		case !isOurs:
			mismatches = append(mismatches, fmt.Sprintf("%.255q is an extra partition", name))
		case seen[name]:
			mismatches = append(mismatches, fmt.Sprintf("%q is bound more than once", name))
		case bound.Key != l.Keys[i]:
			mismatches = append(mismatches, fmt.Sprintf("%q must be bound with routing key %q", name, l.Keys[i]))
		case strings.Trim(string(bound.Arguments.value.Order), `"`) != strconv.Itoa(i):
			mismatches = append(mismatches, fmt.Sprintf("%q is out of order, and must be bound with %s %d", name, orderArgument, i))
		}
		seen[name] = true
	}
	return mismatches
}
