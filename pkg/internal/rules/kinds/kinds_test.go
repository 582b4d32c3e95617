package kinds

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// documents decodes the files that match a pattern below the repository's root.
func documents[T any](t *testing.T, pattern string) (all []T) {
	t.Helper()
	paths, err := filepath.Glob("../../../../" + pattern)
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for document := range strings.SplitSeq(string(text), "\n---\n") {
			var object T
			require.NoError(t, yaml.Unmarshal([]byte(document), &object), path)
			all = append(all, object)
		}
	}
	return all
}

func shippedCRDs(t *testing.T) map[string]apiextensionsv1.CustomResourceDefinition {
	t.Helper()
	byName := map[string]apiextensionsv1.CustomResourceDefinition{}
	for _, crd := range documents[apiextensionsv1.CustomResourceDefinition](t, "bindata/crds/*.yaml") {
		byName[crd.Name] = crd
	}
	delete(byName, "") // A file may open with a comment and a separator.
	return byName
}

func TestEveryKindIsDescribedAsItsCRDHasIt(t *testing.T) {
	crds := shippedCRDs(t)
	for name, crd := range crds {
		r := Find(schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind})
		if !assert.NotNil(t, r, "describe %s in kinds.go, and add it to Served", name) {
			continue
		}
		version := crd.Spec.Versions[0]
		_, hasAddress := version.Schema.OpenAPIV3Schema.Properties["status"].Properties["address"]
		assert.Equal(t, version.Name, r.Version, name)
		assert.Len(t, crd.Spec.Versions, 1+len(r.OtherVersions), "OtherVersions of %s", r.Kind)
		for _, served := range crd.Spec.Versions {
			assert.True(t, r.HasVersion(served.Name), "OtherVersions of %s", r.Kind)
		}
		assert.Equal(t, strings.Join(crd.Spec.Names.ShortNames, " "), r.ShortName, "ShortName of %s", r.Kind)
		assert.Equal(t, hasAddress, r.Addressable, "Addressable of %s must say whether it has status.address", r.Kind)
		assert.Equal(t, crd.Labels[names.SubscribableLabel] == "true", r.IsChannel(), "Subscribe of %s must agree with its CRD's label", r.Kind)
	}
	for _, r := range Ours {
		_, isShipped := crds[r.CRD()]
		assert.True(t, isShipped, "bindata/crds lacks %s; run hack/generate", r.CRD())
	}
}

func TestEveryKindHasItsLinesInTheClusterRoles(t *testing.T) {
	roles := documents[rbacv1.ClusterRole](t, "manifests/*-rbac.yaml")
	// grants checks that a role allows exactly some verbs on a resource, or on one object of it.
	grants := func(roleName, group, resource, name, verbs string) {
		var granted []string
		for _, role := range roles {
			for _, rule := range role.Rules {
				if role.Kind == "ClusterRole" && role.Name == roleName && slices.Contains(rule.APIGroups, group) &&
					slices.Contains(rule.Resources, resource) && (name == "" || slices.Contains(rule.ResourceNames, name)) {
					granted = append(granted, rule.Verbs...)
				}
			}
		}
		line := fmt.Sprintf("{apiGroups: [%s], resources: [%s], resourceNames: [%s], verbs: [%s]}", group, resource, name, strings.ReplaceAll(verbs, " ", ", "))
		assert.ElementsMatch(t, strings.Fields(verbs), granted,
			"the ClusterRole %s in manifests needs exactly %s", roleName, strings.Replace(line, " resourceNames: [],", "", 1))
	}
	when := func(applies bool, verbs string) string { return map[bool]string{true: verbs}[applies] }

	crds := shippedCRDs(t)
	for _, r := range Ours {
		assert.Contains(t, r.Access.Object, "list watch", "Access of %s must let the operator cache it", r.Kind)
		grants("millrace-operator", r.Group, r.Resource, "", r.Access.Object)
		grants("millrace-operator", r.Group, r.Resource+"/status", "", r.Access.Status)
		grants("millrace-operator", r.Group, r.Resource+"/finalizers", "", when(r.Access.Owner, "update"))

		isServed := slices.Contains(Served, r)
		grants("millrace-operator", "apiextensions.k8s.io", "customresourcedefinitions", r.CRD(), when(r.Component != "", "get update"))
		grants("millrace-view", r.Group, r.Resource, "", when(isServed, "get list watch"))
		grants("millrace-edit", r.Group, r.Resource, "", when(isServed, "create update patch delete deletecollection"))

		for _, resource := range []string{r.Resource, r.Resource + "/status"} {
			grants("millrace-addressable", r.Group, resource, "", when(crds[r.CRD()].Labels["duck.knative.dev/addressable"] == "true", "get list watch"))
			grants("millrace-channelable", r.Group, resource, "", when(r.IsChannel(), "get list watch create update patch delete"))
		}
	}
}

func TestEveryKindListsTheAnnotationsThatItTakes(t *testing.T) {
	text, err := os.ReadFile("annotations.go")
	require.NoError(t, err)
	declared := regexp.MustCompile(`(\w+) += "(.+)"`).FindAllStringSubmatch(string(text), -1)
	require.NotEmpty(t, declared)
	for _, constant := range declared {
		takers := Where(func(r *Resource) bool { return slices.Contains(r.Annotations, constant[2]) })
		assert.NotEmpty(t, takers, "add %s to the Annotations of its kind in kinds.go", constant[1])
	}
}
