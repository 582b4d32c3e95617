package bindingcontroller

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"

	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// scope is the workloads of one kind in one namespace.
type scope struct {
	kind      bindingapi.Kind
	namespace string
}

// workloads watches a scope for as long as a binding reads it. Its caches hold only a bindingapi.Workload of each object.
type workloads struct {
	lifetime context.Context //nolint:containedctx // Watches outlive the sync that starts them.
	client   dynamic.Interface

	mu      sync.Mutex
	watched map[scope]*watched
}

type watched struct {
	*watch.Cache[*unstructured.Unstructured]

	stop  context.CancelFunc
	users sets.Set[sweep.Key]
}

// workloadField is where a cached object holds its Workload. Such an object cannot be copied or encoded.
const workloadField = "workload"

func (s scope) trim(object *unstructured.Unstructured) {
	if _, isTrimmed := object.Object[workloadField].(bindingapi.Workload); !isTrimmed {
		w := bindingapi.ReadWorkload(s.kind, object)
		object.Object = map[string]any{
			"metadata": map[string]any{"namespace": w.Namespace, "name": w.Name, "resourceVersion": w.ResourceVersion}, workloadField: w,
		}
	}
}

func workloadOf(object *unstructured.Unstructured) bindingapi.Workload {
	w, _ := object.Object[workloadField].(bindingapi.Workload)
	return w
}

func sameWorkload(old, updated *unstructured.Unstructured) bool {
	a, b := workloadOf(old), workloadOf(updated)
	a.ResourceVersion = b.ResourceVersion
	return reflect.DeepEqual(a, b)
}

// list returns a scope's workloads, or why they cannot be read now. The watch runs until keep leaves it out.
func (ws *workloads) list(ctx context.Context, user sweep.Key, s scope) (all []bindingapi.Workload, err error) {
	w := ws.join(user, s) //nolint:contextcheck // See lifetime.
	if err := w.Ready(ctx); errors.Is(err, watch.ErrLoading) {
		return nil, fmt.Errorf("spec.subject: %w", err)
	} else if err != nil {
		return nil, fmt.Errorf("%w; if the operator lacks a permission, grant list, watch and patch in a ClusterRole labelled %s=true", err, bindingapi.PodSpecableLabel)
	}
	for _, object := range w.List(ctx, cluster.InNamespace, s.namespace) {
		all = append(all, workloadOf(object))
	}
	return all, nil
}

func (ws *workloads) join(user sweep.Key, s scope) *watched {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	w := ws.watched[s]
	if w == nil {
		informer := dynamicinformer.NewFilteredDynamicInformer(ws.client, s.kind.GroupVersionResource, s.namespace, 0, cache.Indexers{}, nil).Informer()
		ctx, stop := context.WithCancel(ws.lifetime)
		w = &watched{stop: stop, users: sets.New[sweep.Key](), Cache: watch.NewCache(informer, watch.Options[*unstructured.Unstructured]{
			Trim: s.trim, Same: sameWorkload,
			Indexes: map[string]func(*unstructured.Unstructured) []string{
				cluster.InNamespace: func(*unstructured.Unstructured) []string { return []string{s.namespace} },
			},
		})}
		ws.watched[s] = w
		go w.RunWithContext(ctx)
	}
	w.users.Insert(user)
	return w
}

// keep ends a binding's use of all scopes but some.
func (ws *workloads) keep(user sweep.Key, scopes []scope) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for s, w := range ws.watched {
		if s.namespace == user.Namespace && !slices.Contains(scopes, s) && w.users.Delete(user).Len() == 0 {
			w.stop()
			delete(ws.watched, s)
		}
	}
}

// patch sends a JSON patch for a workload that list returned.
func (ws *workloads) patch(ctx context.Context, kind bindingapi.Kind, w bindingapi.Workload, operations []byte) error {
	patched, err := ws.client.Resource(kind.GroupVersionResource).Namespace(w.Namespace).
		Patch(ctx, w.Name, types.JSONPatchType, operations, metav1.PatchOptions{FieldManager: bindingapi.FieldManager})
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	s := scope{kind, w.Namespace}
	s.trim(patched)
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.watched[s].Wrote(patched)
	return nil
}
