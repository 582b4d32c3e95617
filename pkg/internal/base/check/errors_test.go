package check

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFieldsJoinIntoAPath(t *testing.T) {
	err := In("spec", In("delivery", Errorf("retry", "is %d", -1)))
	require.EqualError(t, err, "spec.delivery.retry is -1")

	var findings Findings
	findings.Refuse(err)
	findings.Refuse(errors.New("is odd"))
	findings.Refuse(nil)
	assert.Equal(t, []Finding{{"spec.delivery.retry", "is -1"}, {"", "is odd"}}, findings.Invalid)
}

func TestTextAroundAFieldErrorIsKept(t *testing.T) {
	wrapped := fmt.Errorf("the default template: %w; edit it", In("retry", assert.AnError))
	err := In("spec", wrapped)
	require.EqualError(t, err, "spec: "+wrapped.Error())
	require.ErrorIs(t, err, assert.AnError)

	var findings Findings
	findings.Refuse(wrapped)
	findings.Refuse(err)
	assert.Equal(t, []Finding{{"", wrapped.Error()}, {"spec", wrapped.Error()}}, findings.Invalid)
}
