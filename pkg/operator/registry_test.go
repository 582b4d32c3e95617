package operator

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestEachControllerRunsAloneUnderANameThatFitsALeaseAndACondition(t *testing.T) {
	for _, name := range ControllerNames() {
		assert.Regexp(t, "^[a-z]+$", name)
		selected, err := Options{Controllers: []string{name}}.selected()
		require.NoError(t, err)
		assert.Len(t, selected, 1, name)
	}
}

func TestEveryKindIsInstalledForSomeController(t *testing.T) {
	installed := sets.New[string]()
	for _, r := range registry() {
		if r.component != nil {
			installed.Insert(r.component.CRDs...)
		}
	}
	for _, kind := range kinds.Served {
		assert.Contains(t, installed, kind.CRD(), "the component %q needs a line in components/catalog.go, and a controller in registry.go", kind.Component)
	}
}

func TestAnUnknownControllerIsRefusedWithTheNames(t *testing.T) {
	_, err := Options{Controllers: []string{"channels"}}.selected()
	assert.ErrorContains(t, err, `no controller is named "channels"; the names are config, `)
}
