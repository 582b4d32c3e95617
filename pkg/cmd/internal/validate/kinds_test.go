package validate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestEveryKindHasAChecker(t *testing.T) {
	for _, r := range kinds.Ours {
		assert.NotNil(t, checkers[r].check, "add %s to checkers in validate/kinds.go", r.Kind)
	}
}
