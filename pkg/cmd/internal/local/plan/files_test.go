package plan

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestEveryKindRunsLocallyOrSaysWhyNot(t *testing.T) {
	for _, r := range kinds.Ours {
		assert.Equal(t, r.NotLocal == "", slices.Contains(planned, r.GroupKind()),
			"either set NotLocal for %s in package kinds, or give it a step in New and add it to planned in plan/files.go", r.Kind)
	}
}
