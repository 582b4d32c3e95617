package traffic

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryKindThatACommandTakesHasALocator(t *testing.T) {
	for _, r := range slices.Concat(addressableKinds, tailedKinds, readerKinds) {
		assert.NotNil(t, locators[r], "add %s to locators in traffic/place.go", r.Kind)
	}
}
