package resolve

import (
	"testing"

	"github.com/stretchr/testify/assert"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func TestAnEntrysErrorKeepsItsWholePath(t *testing.T) {
	t.Parallel()
	_, err := ReadEntry(duckv1.SubscriberSpec{SubscriberURI: "http://sink.invalid", Delivery: &duckv1.DeliverySpec{Retry: new(int32(-1))}})
	assert.EqualError(t, check.In("spec.subscribers[0]", err), "spec.subscribers[0].delivery.retry is -1; it must be 0 or more")
}
