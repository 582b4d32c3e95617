package rabbitmq

import (
	"context"
	"fmt"
	"net/http"
)

// Subscriber is a consumer that uses the stream protocol.
type Subscriber struct {
	// Group is the name that it subscribed under, and Host its address as the broker sees it.
	Stream, Group, Host string
	Active              bool
	// Lag counts the messages that it has yet to be sent.
	Lag int64
}

// Subscribers lists a vhost's stream consumers. It needs the plugin rabbitmq_stream_management.
// To see other users' subscribers takes the tag monitoring.
func (b *Broker) Subscribers(ctx context.Context, vhost string) ([]Subscriber, error) {
	var listed []struct {
		Queue      loose[struct{ Name string }] `json:"queue"`
		Properties loose[struct{ Name string }] `json:"properties"`
		Connection loose[struct {
			Host string `json:"peer_host"`
		}] `json:"connection_details"`
		Active bool  `json:"active"`
		Lag    int64 `json:"offset_lag"`
	}
	if err := b.call(ctx, http.MethodGet, path("stream", "consumers", VhostOrDefault(vhost)), nil, &listed); err != nil {
		return nil, fmt.Errorf("list stream consumers: %w", err)
	}
	subscribers := make([]Subscriber, len(listed))
	for i, s := range listed {
		subscribers[i] = Subscriber{Stream: s.Queue.value.Name, Group: s.Properties.value.Name, Host: s.Connection.value.Host, Active: s.Active, Lag: s.Lag}
	}
	return subscribers, nil
}
