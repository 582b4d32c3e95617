package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const dispatcherTarget = "dispatcher"

var (
	accepted = kube.Kinds(kinds.Where(func(r *kinds.Resource) bool { return r.HasRevisions }))
	targets  = dispatcherTarget + ", " + accepted.String()
)

type connection struct{ flags kube.Flags }

func (c *connection) target(ctx context.Context, args []string) (Target, error) {
	isDispatcher := slices.Equal(args, []string{dispatcherTarget})
	named, err := accepted.Parse(args)
	switch {
	case len(args) == 0:
		return Target{}, errors.New("name one target: " + targets)
	case err != nil && !isDispatcher:
		return Target{}, fmt.Errorf("%q has no revisions; name %s", strings.Join(args, " "), targets)
	}
	cluster, err := c.flags.Connect()
	if err != nil {
		return Target{}, err
	}
	if isDispatcher {
		return Dispatcher(cluster.Kube, cluster.Millrace, cmp.Or(*c.flags.Namespace, names.SystemNamespace)), nil
	}
	return Workload(ctx, cluster.Kube, cluster.Dynamic, argospec.Workloads[named.Resource], cluster.Namespace, named.Name)
}
