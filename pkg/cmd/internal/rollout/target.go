package rollout

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/openshift/library-go/pkg/operator/management"
	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatcherinputs"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatchersize"
)

// Target is something that has revisions.
type Target struct {
	name   string
	series revision.Series
	client kubernetes.Interface
	// deployment runs its revisions, in the namespace of the series.
	deployment string
	// runs returns the revision that the Deployment has.
	runs func(*appsv1.Deployment) int32
	// conditions says where to look when no revision comes.
	conditions string
	// inputs returns what the next revision would be made of. It fails when no controller would make one.
	inputs func(context.Context) ([]revision.Input, error)
	// check says why a revision cannot be run.
	check func(revision.Snapshot) error
}

// Dispatcher returns the target that all dispatchers follow.
func Dispatcher(client kubernetes.Interface, millrace versioned.Interface, systemNamespace string) Target {
	return Target{
		name:       "dispatcher",
		series:     dispatcherinputs.Series(systemNamespace),
		client:     client,
		deployment: names.Dispatcher,
		runs:       revisionOfPods,
		conditions: "RevisionControllerDegraded",
		inputs: func(ctx context.Context) ([]revision.Input, error) {
			config, err := millrace.OperatorV1alpha1().Millraces().Get(ctx, names.Config, metav1.GetOptions{})
			switch {
			case err != nil:
				return nil, err
			case !management.IsOperatorManaged(config.Spec.ManagementState):
				return nil, fmt.Errorf("managementState is %s, so nothing is rolled out; set it to Managed", config.Spec.ManagementState)
			case config.Spec.Components.Channels == operatorv1alpha1.ComponentDisabled:
				return nil, errors.New("spec.components.channels is Disabled, so nothing is rolled out")
			}
			return dispatcherinputs.Of(config.Spec.Dispatcher), nil
		},
		check: func(snapshot revision.Snapshot) error {
			_, err := dispatcherinputs.Check(snapshot)
			return err
		},
	}
}

func revisionOfPods(d *appsv1.Deployment) int32 { return revision.NumberIn(d.Spec.Template.Labels) }

// Size returns the target of the ConfigMap in which a namespace sets its dispatcher's size.
func Size(client kubernetes.Interface, namespace string) Target {
	return Target{
		name:       dispatchersize.Source.String(),
		series:     dispatchersize.Series(namespace),
		client:     client,
		deployment: names.Dispatcher,
		runs:       dispatchersize.RevisionOf,
		conditions: "the namespace's events",
		inputs: func(ctx context.Context) ([]revision.Input, error) {
			_, err := client.AppsV1().Deployments(namespace).Get(ctx, names.Dispatcher, metav1.GetOptions{})
			if apierrors.IsNotFound(err) {
				return nil, fmt.Errorf("namespace %s has no dispatcher of its own, so nothing is rolled out", namespace)
			}
			return dispatchersize.Inputs, err
		},
		check: func(snapshot revision.Snapshot) error {
			_, err := dispatchersize.Open(snapshot)
			return err
		},
	}
}

// Workload returns the target of an EventSource or a Sensor.
func Workload(ctx context.Context, client kubernetes.Interface, objects dynamic.Interface, kind argospec.Kind, namespace, name string) (Target, error) {
	get := func(ctx context.Context) (*unstructured.Unstructured, error) {
		return objects.Resource(kind.GroupVersionResource).Namespace(namespace).Get(ctx, name, metav1.GetOptions{})
	}
	object, err := get(ctx)
	if err != nil {
		return Target{}, err
	}
	return Target{
		name:       kind.Singular() + "/" + name,
		series:     kind.Series(object),
		client:     client,
		deployment: kind.DeploymentName(object),
		runs:       revisionOfPods,
		conditions: "its conditions",
		inputs: func(ctx context.Context) ([]revision.Input, error) {
			object, err := get(ctx)
			if err != nil {
				return nil, err
			}
			inputs, spec := kind.Inputs(object)
			if inputs == nil {
				return nil, spec.Err()
			}
			return inputs, nil
		},
		check: func(snapshot revision.Snapshot) error { return kind.Open(name, snapshot).Err() },
	}, nil
}

func (t Target) live() revision.Live { return revision.Live{Client: t.client.CoreV1()} }

// history returns the revisions, or an error if there are none.
func (t Target) history(ctx context.Context) (revision.History, error) {
	history, err := t.live().History(ctx, t.series)
	if err == nil && history.Latest() == nil {
		err = fmt.Errorf("%s has no revisions in namespace %s; is the operator running there?", t.name, t.series.Namespace)
	}
	return history, err
}

func numbered(history revision.History, number int32) (*revision.Revision, error) {
	if r := history.Get(number); r != nil {
		return r, nil
	}
	var kept []string
	for _, r := range history.Revisions {
		kept = append(kept, strconv.Itoa(int(r.Number)))
	}
	return nil, fmt.Errorf("there is no revision %d; those kept are %s", number, strings.Join(kept, ", "))
}
