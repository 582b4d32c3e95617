package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/names"
	"github.com/millrace-dev/millrace/pkg/internal/resources"
	"github.com/millrace-dev/millrace/pkg/internal/rollout"
)

const (
	dispatcherTarget = "dispatcher"
	targets          = "dispatcher, eventsource/NAME or sensor/NAME"
)

var kinds = kube.Kinds{resources.EventSource, resources.Sensor}

type connection struct{ flags kube.Flags }

func (c *connection) target(ctx context.Context, args []string) (rollout.Target, error) {
	isDispatcher := slices.Equal(args, []string{dispatcherTarget})
	named, err := kinds.Parse(args)
	switch {
	case len(args) == 0:
		return rollout.Target{}, errors.New("name one target: " + targets)
	case err != nil && !isDispatcher:
		return rollout.Target{}, fmt.Errorf("%q has no revisions; name %s", strings.Join(args, " "), targets)
	}
	cluster, err := c.flags.Connect()
	if err != nil {
		return rollout.Target{}, err
	}
	if isDispatcher {
		return rollout.Dispatcher(cluster.Kube, cluster.Millrace, cmp.Or(*c.flags.Namespace, names.SystemNamespace)), nil
	}
	kind := argospec.EventSource
	if named.Resource == resources.Sensor {
		kind = argospec.Sensor
	}
	return rollout.Workload(ctx, cluster.Kube, cluster.Dynamic, kind, cluster.Namespace, named.Name)
}
