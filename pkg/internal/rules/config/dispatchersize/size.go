// Package dispatchersize reads the ConfigMap in which a namespace sets its own dispatcher's replicas and resources,
// and says what its revisions are made of.
package dispatchersize

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

const (
	// RevisionAnnotation holds, on a dispatcher's Deployment, the number of the revision that sized it.
	RevisionAnnotation = "millrace.dev/size-revision"

	external    = "External"
	maxReplicas = 100
)

// Source is the ConfigMap.
var Source = revision.Source{Kind: revision.ConfigMap, Name: names.Dispatcher}

// Inputs lists what a revision is made of. Deleting the ConfigMap is a change like any other.
var Inputs = []revision.Input{{Source: Source, Optional: true}}

// Series returns a namespace's revisions.
func Series(namespace string) revision.Series {
	return revision.Series{Namespace: namespace, ID: "dispatcher-size", Prefix: "dispatcher-size-"}
}

// RevisionOf returns the number of the revision that sized a Deployment, or 0.
func RevisionOf(d *appsv1.Deployment) int32 {
	number, _ := strconv.ParseInt(d.Annotations[RevisionAnnotation], 10, 32)
	return int32(number)
}

// Size is what a namespace has set. What it leaves out follows Millrace.spec.dispatcher.
type Size struct {
	Replicas *int32
	// External leaves the number of replicas to whoever scales the Deployment.
	External  bool
	Resources *corev1.ResourceRequirements
}

// Open parses a revision.
func Open(snapshot revision.Snapshot) (Size, error) {
	size, err := Parse(snapshot[Source].Data())
	if err != nil {
		return Size{}, fmt.Errorf("%s: %w", Source, err)
	}
	return size, nil
}

// Parse reads the ConfigMap's data. Errors name the key and the fix.
func Parse(data map[string][]byte) (size Size, err error) {
	for _, key := range slices.Sorted(maps.Keys(data)) {
		switch value := strings.TrimSpace(string(data[key])); {
		case strings.HasPrefix(key, "_"):
		case key == "replicas" && value == external:
			size.External = true
		case key == "replicas":
			count, err := strconv.ParseInt(value, 10, 32)
			if err != nil || count < 1 || count > maxReplicas {
				return Size{}, fmt.Errorf("key replicas is %.40q; it must be a whole number from 1 to %d, or %s", value, maxReplicas, external)
			}
			size.Replicas = new(int32(count))
		case key == "resources":
			if size.Resources, err = parseResources(value); err != nil {
				return Size{}, fmt.Errorf("key resources: %w", err)
			}
		default:
			return Size{}, fmt.Errorf("key %s is unknown; the keys are replicas and resources", key)
		}
	}
	return size, nil
}

// parseResources refuses all that the API server would, so that no valid revision fails to apply.
func parseResources(text string) (*corev1.ResourceRequirements, error) {
	var written struct {
		Requests map[corev1.ResourceName]string `json:"requests"`
		Limits   map[corev1.ResourceName]string `json:"limits"`
	}
	if yaml.UnmarshalStrict([]byte(text), &written) != nil {
		return nil, errors.New("it must be YAML with only requests and limits, such as {requests: {cpu: 500m}, limits: {memory: 1Gi}}")
	}
	requests, err := parseQuantities("requests", written.Requests)
	if err != nil {
		return nil, err
	}
	limits, err := parseQuantities("limits", written.Limits)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(limits)) {
		if request := requests[name]; request.Cmp(limits[name]) > 0 {
			return nil, fmt.Errorf("requests.%s is above limits.%[1]s; lower the one or raise the other", name)
		}
	}
	return &corev1.ResourceRequirements{Requests: requests, Limits: limits}, nil
}

// plainQuantity leaves out exponents, of which a huge one would take long to compare.
var plainQuantity = regexp.MustCompile(`^[0-9.]{1,20}(m|[kMGTP]|[KMGTP]i)?$`)

func parseQuantities(field string, written map[corev1.ResourceName]string) (corev1.ResourceList, error) {
	list := corev1.ResourceList{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		if name != corev1.ResourceCPU && name != corev1.ResourceMemory && name != corev1.ResourceEphemeralStorage {
			return nil, fmt.Errorf("%s.%.40s is unknown; the resources are cpu, memory and ephemeral-storage", field, name)
		}
		bad := fmt.Errorf("%s.%s is %.40q; it must be a quantity such as 500m or 1Gi", field, name, written[name])
		if !plainQuantity.MatchString(written[name]) {
			return nil, bad
		}
		quantity, err := resource.ParseQuantity(written[name])
		if err != nil {
			return nil, bad
		}
		list[name] = quantity
	}
	return list, nil
}
