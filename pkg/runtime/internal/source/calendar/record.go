package calendar

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const requestTimeout = 10 * time.Second

// Events that share a ConfigMap tend to fire at the same moment.
var conflictBackoff = wait.Backoff{Duration: 10 * time.Millisecond, Factor: 1.5, Jitter: 2, Steps: 12}

// record is the key of a ConfigMap that holds the last payload fired.
type record struct {
	env        source.Env
	spec       eventsv1alpha1.PersistenceConfigMap
	configMaps dynamic.ResourceInterface
}

func (r *record) key() string { return r.env.Source + "." + r.env.Name }

func (r *record) String() string { return fmt.Sprintf("key %q of configmap/%s", r.key(), r.spec.Name) }

// load returns the stored payload, or "". It also does a dry run of a save, so that a missing permission shows before a slot is due.
func (r *record) load(ctx context.Context) (stored string, err error) {
	return r.swap(ctx, "", metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}})
}

func (r *record) save(ctx context.Context, payload string) error {
	_, err := r.swap(ctx, payload, metav1.UpdateOptions{})
	return err
}

func (r *record) swap(ctx context.Context, payload string, options metav1.UpdateOptions) (previous string, err error) {
	if err := r.connect(); err != nil {
		return "", fmt.Errorf("persistence needs the API server: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	// retry.OnError does not fit: it reports no error for a request that timed out.
	for waits := conflictBackoff; ; time.Sleep(waits.Step()) {
		previous, err = r.swapOnce(ctx, payload, options)
		if lostRace := apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err); !lostRace || waits.Steps == 1 {
			return previous, err
		}
	}
}

func (r *record) swapOnce(ctx context.Context, payload string, options metav1.UpdateOptions) (previous string, err error) {
	configMap, err := r.getOrCreate(ctx)
	if err != nil {
		return "", err
	}
	previous, _, _ = unstructured.NestedString(configMap.Object, "data", r.key())
	if err := unstructured.SetNestedField(configMap.Object, payload, "data", r.key()); err != nil {
		return "", err
	}
	_, err = r.configMaps.Update(ctx, configMap, options)
	return previous, r.explain("update", err)
}

func (r *record) connect() error {
	if r.configMaps != nil {
		return nil
	}
	config, err := r.env.Kube()
	if err != nil {
		return err
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return err
	}
	r.configMaps = client.Resource(schema.GroupVersionResource{Version: "v1", Resource: "configmaps"}).Namespace(r.env.Namespace)
	return nil
}

func (r *record) getOrCreate(ctx context.Context) (*unstructured.Unstructured, error) {
	configMap, err := r.configMaps.Get(ctx, r.spec.Name, metav1.GetOptions{})
	switch {
	case !apierrors.IsNotFound(err):
		return configMap, r.explain("get", err)
	case !r.spec.CreateIfNotExist:
		return nil, fmt.Errorf("configmap/%s does not exist; create it, or set persistence.configMap.createIfNotExist", r.spec.Name)
	}
	configMap = &unstructured.Unstructured{}
	configMap.SetGroupVersionKind(schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"})
	configMap.SetName(r.spec.Name)
	configMap, err = r.configMaps.Create(ctx, configMap, metav1.CreateOptions{})
	return configMap, r.explain("create", err)
}

func (r *record) explain(verb string, err error) error {
	switch {
	case err == nil:
		return nil
	case apierrors.IsForbidden(err):
		return fmt.Errorf("grant the pod's service account %q on configmaps in namespace %s: %w", verb, r.env.Namespace, err)
	}
	return fmt.Errorf("%s configmap/%s: %w", verb, r.spec.Name, err)
}

// parseFiring returns the time of a stored payload.
func parseFiring(stored string, now time.Time) (time.Time, error) {
	var last payload
	if err := json.Unmarshal([]byte(stored), &last); err != nil {
		return time.Time{}, errors.New("holds no payload")
	}
	// The date, time and offset are followed by the zone's name, and perhaps by a reading of the monotonic clock.
	words := strings.Fields(last.EventTime)
	fired, err := time.Parse("2006-01-02 15:04:05 -0700", strings.Join(words[:min(len(words), 3)], " "))
	switch {
	case err != nil:
		return time.Time{}, errors.New("holds no eventTime")
	case fired.After(now.Add(handover)):
		return time.Time{}, errors.New("holds an eventTime in the future")
	case strings.Contains(last.EventTime, " m="):
		// Argo Events stores the moment at which its timer woke, a little to either side of the slot.
		return fired.Round(time.Second), nil
	}
	return fired, nil
}
