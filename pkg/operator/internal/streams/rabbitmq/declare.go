package rabbitmq

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"
)

type declaration struct {
	Type      string            `json:"type,omitempty"`
	Durable   bool              `json:"durable"`
	Arguments map[string]string `json:"arguments,omitempty"`
}

// Declare closes as many of a survey's gaps as it has time for. Only another survey tells whether all is in place.
func (b *Broker) Declare(ctx context.Context, l Layout, s Survey) error {
	if s.LacksExchange {
		if err := b.call(ctx, http.MethodPut, l.exchangePath(), declaration{Type: "direct", Durable: true}, nil); err != nil {
			return fmt.Errorf("declare exchange %q: %w", l.Name, err)
		}
	}
	start := time.Now()
	for _, gap := range s.Gaps {
		if err := b.declarePartition(ctx, l, gap); err != nil || time.Since(start) > stepTime {
			return err
		}
	}
	return nil
}

func (b *Broker) declarePartition(ctx context.Context, l Layout, gap Gap) error {
	name := l.Partition(gap.Index)
	if gap.LacksStream {
		// With any other argument, the broker would refuse the topology operator's declaration of the same stream.
		stream := declaration{Durable: true, Arguments: map[string]string{"x-queue-type": streamType}}
		if err := b.call(ctx, http.MethodPut, l.queuePath(name), stream, nil); err != nil {
			return fmt.Errorf("declare stream %q: %w", name, err)
		}
	}
	bound := struct {
		Key       string         `json:"routing_key"`
		Arguments map[string]int `json:"arguments"`
	}{l.Keys[gap.Index], map[string]int{orderArgument: gap.Index}}
	if err := b.call(ctx, http.MethodPost, path("bindings", l.Vhost, "e", l.Name, "q", name), bound, nil); err != nil {
		return fmt.Errorf("bind stream %q: %w", name, err)
	}
	return nil
}

// Delete removes the layout's streams with their messages, its policy, and its exchange unless something else
// is bound to that. It must be called until it is done.
func (b *Broker) Delete(ctx context.Context, l Layout) (isDone bool, err error) {
	listed, err := b.list(ctx, l)
	if r := asRefusal(err); r.status == http.StatusNotFound && r.reason != "" {
		return true, nil // The vhost is gone, and all that was in it.
	} else if err != nil {
		return false, err
	}
	names, start := l.Partitions(), time.Now()
	for _, name := range names {
		if kind, known := listed.types[name]; kind != streamType && (known || !listed.bound.Has(name)) {
			continue
		}
		if time.Since(start) > stepTime {
			return false, nil
		}
		if err := b.remove(ctx, l.queuePath(name)); err != nil {
			return false, fmt.Errorf("delete stream %q: %w", name, err)
		}
	}
	if err := b.SetRetention(ctx, l, Retention{}); err != nil {
		return false, err
	}
	if slices.ContainsFunc(listed.bindings, func(bound binding) bool { return !slices.Contains(names, bound.Destination) }) {
		return true, nil
	}
	if err := b.remove(ctx, l.exchangePath()); err != nil {
		return false, fmt.Errorf("delete exchange %q: %w", l.Name, err)
	}
	return true, nil
}
