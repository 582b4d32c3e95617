package cluster

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

func TestTheClusterDomainComesFromTheResolversSearchList(t *testing.T) {
	assert.Equal(t, "corp.example", domainIn("# search svc.no\nnameserver 10.0.0.10\nsearch ns.svc.corp.example svc.corp.example. corp.example\n"))
	assert.Empty(t, domainIn("search home.arpa\n"))
}

func TestAManagerSeesOnlyItsOwnShareOfTheStatus(t *testing.T) {
	var object unstructured.Unstructured
	require.NoError(t, yaml.Unmarshal([]byte(`
apiVersion: operator.millrace.dev/v1alpha1
kind: Millrace
metadata:
  managedFields:
  - {manager: mine, subresource: status, fieldsV1: {"f:status": {"f:readyReplicas": {}, "f:conditions": {'k:{"type":"A"}': {".": {}, "f:status": {}}}}}}
  - {manager: other, subresource: status, fieldsV1: {"f:status": {"f:version": {}, "f:conditions": {'k:{"type":"B"}': {".": {}, "f:status": {}}}}}}
status: {readyReplicas: 2, version: v1, conditions: [{type: A, status: "True"}, {type: B, status: "True"}]}
`), &object))

	share, err := extractStatus(&object, "mine")
	require.NoError(t, err)
	text, err := yaml.Marshal(share)
	require.NoError(t, err)
	assert.YAMLEq(t, `{readyReplicas: 2, conditions: [{type: A, status: "True"}]}`, string(text))
}
