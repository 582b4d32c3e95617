package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/names"
	"github.com/millrace-dev/millrace/pkg/internal/rollout"
)

const (
	dispatcherTarget = "dispatcher"
	targets          = "dispatcher, eventsource/NAME or sensor/NAME"
)

// kinds has the names that kubectl knows each kind by.
var kinds = map[string]argospec.Kind{
	"eventsource": argospec.EventSource, "eventsources": argospec.EventSource, "es": argospec.EventSource,
	"sensor": argospec.Sensor, "sensors": argospec.Sensor, "sn": argospec.Sensor,
}

type connection struct {
	rules     *clientcmd.ClientConfigLoadingRules
	overrides clientcmd.ConfigOverrides
	namespace string
}

func (c *connection) target(ctx context.Context, arg string) (rollout.Target, error) {
	kindName, name, _ := strings.Cut(arg, "/")
	kind, isWorkload := kinds[strings.TrimSuffix(strings.ToLower(kindName), ".argoproj.io")]
	if arg != dispatcherTarget && (!isWorkload || name == "") {
		return rollout.Target{}, fmt.Errorf("%q has no revisions; name %s", arg, targets)
	}

	kubeconfig := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(c.rules, &c.overrides)
	config, err := kubeconfig.ClientConfig()
	if err != nil {
		return rollout.Target{}, err
	}
	config.QPS, config.Burst = 50, 300
	kube, kubeErr := kubernetes.NewForConfig(config)
	millrace, millraceErr := versioned.NewForConfig(config)
	objects, objectsErr := dynamic.NewForConfig(config)
	namespace, _, namespaceErr := kubeconfig.Namespace()
	if err := errors.Join(kubeErr, millraceErr, objectsErr, namespaceErr); err != nil {
		return rollout.Target{}, err
	}
	if isWorkload {
		return rollout.Workload(ctx, kube, objects, kind, cmp.Or(c.namespace, namespace), name)
	}
	return rollout.Dispatcher(kube, millrace, cmp.Or(c.namespace, names.SystemNamespace)), nil
}
