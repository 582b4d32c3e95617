package flow

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestEveryKindHasAPlaceInTheGraph(t *testing.T) {
	for _, r := range kinds.Served {
		assert.NotNil(t, adders[r], "add %s to adders in flow/build.go", r.Kind)
	}
}
