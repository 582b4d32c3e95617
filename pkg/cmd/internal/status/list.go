package status

import (
	"context"
	"errors"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/pager"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/status/flow"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// list reads every kind. It fails only if the API server cannot be reached or does not know the user; other errors are kept by kind.
func list(ctx context.Context, cluster kube.Cluster, namespace string) (flow.Inventory, error) {
	inventory := flow.Inventory{Namespace: namespace, Lists: map[*kinds.Resource]flow.List{}}
	lists := make([]flow.List, len(flow.Listed))
	var running sync.WaitGroup
	for i, resource := range flow.Listed {
		running.Go(func() {
			lists[i] = listKind(ctx, cluster.Dynamic.Resource(resource.GroupVersionResource).Namespace(namespace))
		})
	}
	if config, err := cluster.Millrace.OperatorV1alpha1().Millraces().Get(ctx, names.Config, metav1.GetOptions{}); err == nil {
		inventory.Config = config
	}
	running.Wait()
	for i, resource := range flow.Listed {
		err := lists[i].Err
		if _, wasAnswered := errors.AsType[*apierrors.StatusError](err); err != nil && !wasAnswered || apierrors.IsUnauthorized(err) {
			return inventory, err
		}
		inventory.Lists[resource] = lists[i]
	}
	return inventory, nil
}

// listKind lists a kind untyped, so that one ill-typed object does not hide the others.
func listKind(ctx context.Context, client dynamic.ResourceInterface) (list flow.List) {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return client.List(ctx, options)
	})
	err := pages.EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		if object, ok := item.(*unstructured.Unstructured); ok {
			object.SetManagedFields(nil)
			list.Items = append(list.Items, *object)
		}
		return nil
	})
	if err != nil {
		return flow.List{Err: err}
	}
	return list
}
