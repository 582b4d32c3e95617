package sourceapi

import (
	"cmp"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
)

const (
	// MaxWatches bounds the pairs of a resource and a namespace. Each is a request that stays open.
	MaxWatches   = 1000
	maxResources = 100

	referenceMode = "Reference"
	resourceMode  = "Resource"
)

// CheckAPIServerSource checks all that needs no cluster.
func CheckAPIServerSource(source *sourcesv1.ApiServerSource) *check.Findings {
	var findings check.Findings
	at, spec := findings.At("spec"), &source.Spec
	CheckSourceSpec(at, spec.SourceSpec)
	at.Field("mode").OneOf(spec.Mode, referenceMode, resourceMode)
	if at.Require("resources", len(spec.Resources) > 0) && at.Field("resources").Within(len(spec.Resources), maxResources, "entries") {
		for i, resource := range spec.Resources {
			entry := at.Field("resources").Index(i)
			checkKind(entry, resource.APIVersion, resource.Kind)
			checkSelector(entry.Field("selector"), resource.Selector)
		}
	}
	if spec.Owner != nil {
		checkKind(at.Field("owner"), spec.Owner.APIVersion, spec.Owner.Kind)
	}
	checkSelector(at.Field("namespaceSelector"), spec.NamespaceSelector)
	eventfilter.Check(at, nil, spec.Filters)
	if len(validation.IsDNS1123Subdomain(AccountOf(spec))) > 0 {
		at.Field("serviceAccountName").Invalid("is %q; it must be the name of a ServiceAccount", spec.ServiceAccountName)
	}
	return &findings
}

func checkKind(at check.At, apiVersion, kind string) {
	at.Require("kind", strings.TrimSpace(kind) != "")
	if !at.Require("apiVersion", apiVersion != "") {
		return
	}
	version, err := schema.ParseGroupVersion(apiVersion)
	if err != nil || len(validation.IsDNS1123Label(version.Version)) > 0 || version.Group != "" && len(validation.IsDNS1123Subdomain(version.Group)) > 0 {
		at.Field("apiVersion").Invalid("is %q; it must be a group and a version, such as apps/v1, or v1 for the core group", apiVersion)
	}
}

func checkSelector(at check.At, selector *metav1.LabelSelector) {
	_, err := metav1.LabelSelectorAsSelector(selector)
	at.Check(err)
}

// AccountOf returns the name of the ServiceAccount that watches.
func AccountOf(spec *sourcesv1.ApiServerSourceSpec) string {
	return cmp.Or(spec.ServiceAccountName, "default")
}

// SendsObjects reports whether an event's data is the whole object, and not a reference to it.
func SendsObjects(spec *sourcesv1.ApiServerSourceSpec) bool { return spec.Mode == resourceMode }

// ChangeType returns the type of an event. verb is add, update or delete.
func ChangeType(spec *sourcesv1.ApiServerSourceSpec, verb string) string {
	if SendsObjects(spec) {
		return "dev.knative.apiserver.resource." + verb
	}
	return "dev.knative.apiserver.ref." + verb
}

// WorkloadName names an ApiServerSource's Deployment, Role and RoleBinding. It is also a valid value for a label.
func WorkloadName(source metav1.Object) string {
	return names.ChildService(source.GetName(), "-apiserversource")
}

// FindResource picks a kind from what discovery lists for its group and version.
func FindResource(served *metav1.APIResourceList, kind string) (metav1.APIResource, bool) {
	for _, resource := range served.APIResources {
		if resource.Kind == kind && !strings.Contains(resource.Name, "/") {
			return resource, true
		}
	}
	return metav1.APIResource{}, false
}

// MissingKind words a kind that discovery does not list.
func MissingKind(kind schema.GroupVersionKind) string {
	return fmt.Sprintf("the API server has no kind %s in %s; install it, or correct spec.resources", kind.Kind, kind.GroupVersion())
}
