package hooks

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stuckList always says that page 2 comes next, as a server does behind a proxy that drops the query.
type stuckList struct {
	Target

	reads int
}

func (s *stuckList) List(context.Context, Query) (Page[Hook], error) {
	if s.reads++; s.reads > 1000 {
		return Page[Hook]{}, errors.New("the list is read for ever")
	}
	return Page[Hook]{Next: "2"}, nil
}

func TestAListThatNeverEndsIsLeftAfterTwentyPages(t *testing.T) {
	target := &stuckList{}
	_, err := (&registration{Target: target}).register(t.Context())
	require.EqualError(t, err, "it has more than 20 pages of hooks")
	assert.Equal(t, 20, target.reads)
}
