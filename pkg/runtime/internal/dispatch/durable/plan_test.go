package durable

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func TestPositionsKeepTheNamesUnderWhichTheyAreStored(t *testing.T) {
	subscriptions := []routes.Subscription{{ID: "uid"}}
	positions := planOf("ns", "", routes.Bus{
		Name:     "default",
		Channels: []routes.Channel{{Name: "c", Phase: routes.Open, Subscriptions: subscriptions}},
		Brokers:  []routes.Channel{{Name: "c", Phase: routes.Open, Subscriptions: subscriptions}},
		Sources:  []routes.Source{{Name: "hook", Subscriptions: subscriptions}},
	}, nil).positions

	assert.Equal(t, bus.Owner{Kind: "Dispatcher", Namespace: "ns", Name: "default"}, positions[0].Owner)
	assert.Equal(t, []string{"channel/c/uid", "broker/c/uid", "source/hook/uid"}, []string{positions[0].Name, positions[1].Name, positions[2].Name})
}
