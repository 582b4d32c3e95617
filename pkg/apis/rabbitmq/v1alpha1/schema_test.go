package v1alpha1

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/bindata"
)

// refusals evaluates the shipped CRD's rules on spec for an edit.
func refusals(t *testing.T, from, to SuperStreamSpec) (messages []string) {
	var crd apiextensionsv1.CustomResourceDefinition
	require.NoError(t, yaml.Unmarshal(bindata.MustAsset("crds/rabbitmq.com_superstreams.yaml"), &crd))
	data, err := json.Marshal(map[string]SuperStreamSpec{"oldSelf": from, "self": to})
	require.NoError(t, err)
	var variables map[string]any
	require.NoError(t, utiljson.Unmarshal(data, &variables))
	env, err := cel.NewEnv(cel.Variable("self", cel.DynType), cel.Variable("oldSelf", cel.DynType))
	require.NoError(t, err)
	for _, rule := range crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].XValidations {
		ast, issues := env.Compile(rule.Rule)
		require.NoError(t, issues.Err())
		program, err := env.Program(ast)
		require.NoError(t, err)
		holds, _, err := program.Eval(variables)
		require.NoError(t, err)
		if holds.Value() != true {
			messages = append(messages, rule.Message)
		}
	}
	return messages
}

func TestPartitionsCannotOutgrowTheKeysAndAStoredExcessCanBeMended(t *testing.T) {
	sized := func(partitions int32, keys ...string) SuperStreamSpec {
		return SuperStreamSpec{Partitions: partitions, RoutingKeys: keys}
	}
	for name, edit := range map[string]struct {
		from, to SuperStreamSpec
		refusal  string
	}{
		"growth without keys":        {sized(2), sized(3), ""},
		"growth with a key":          {sized(1, "a"), sized(2, "a", "b"), ""},
		"growth beyond the keys":     {sized(1, "a"), sized(2, "a"), "partitions cannot exceed the number of routingKeys; append the new keys in the same edit"},
		"shrinking without keys":     {sized(3), sized(2), "partitions may only grow"},
		"shrinking below the keys":   {sized(3, "a", "b"), sized(1, "a", "b"), "partitions may only grow"},
		"an excess that gains a key": {sized(5, "a"), sized(5, "a", "b"), ""},
		"an excess that is lowered":  {sized(5, "a", "b"), sized(2, "a", "b"), ""},
	} {
		assert.Equal(t, edit.refusal, strings.Join(refusals(t, edit.from, edit.to), "; "), name)
	}
}
