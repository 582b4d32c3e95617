package argospec

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestEveryKindWithRevisionsIsAWorkload(t *testing.T) {
	for _, r := range kinds.Served {
		_, isListed := Workloads[r]
		assert.Equal(t, r.HasRevisions, isListed, "Workloads in argospec/workload.go must have %s exactly if it has revisions", r.Kind)
	}
}
