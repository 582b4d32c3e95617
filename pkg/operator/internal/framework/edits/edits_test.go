package edits

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/lease"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestSeveralEditsThatNoOperatorSawCountFromWhenTheLastOneStopped(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		lease.Hold(t.Context(), f.Kube.CoordinationV1(), "system", "l", func(context.Context) { time.Sleep(time.Minute) })
		stopped := time.Now()
		time.Sleep(time.Hour)
		object, edited := &metav1.ObjectMeta{Generation: 5, ManagedFields: EditedNow("triggers")}, time.Now()
		time.Sleep(time.Hour)
		object.ManagedFields = append(object.ManagedFields, EditedNow("replicas")...)
		time.Sleep(time.Hour)

		lease.Hold(t.Context(), f.Kube.CoordinationV1(), "system", "l", func(ctx context.Context) {
			assert.WithinDuration(t, edited, Time(ctx, object, 4, "triggers"), time.Second)
			assert.WithinRange(t, Time(ctx, object, 3, "triggers"), stopped.Add(-5*time.Second), stopped)

			time.Sleep(time.Hour)
			assert.WithinDuration(t, time.Now(), Time(ctx, object, 4, "unrecorded"), time.Second)
			object.ManagedFields = EditedNow("triggers")
			assert.WithinDuration(t, time.Now(), Time(ctx, object, 3, "triggers"), time.Second, "these were made while one ran")
		})
	})
}
