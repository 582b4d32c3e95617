package podreports

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

func TestChangesAddUpUntilAPodFallsSilentOrReportsTooMuch(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		reports, cursors := make(chan podstatus.Report), make(chan string, 100)
		f.FetchReport = func(ctx context.Context, _ *corev1.Pod, cursor string) (podstatus.Report, error) {
			cursors <- cursor
			select {
			case report := <-reports:
				if report.Cursor != "" {
					return report, nil
				}
			case <-ctx.Done():
			}
			return podstatus.Report{}, errors.New("silence")
		}
		fleet := Start(t.Context(), f.Cluster)
		Create(t, f.Kube.CoreV1().Pods("ns"), &corev1.Pod{ObjectMeta: operand.Dispatcher{Namespace: "ns"}.Identity(), Status: corev1.PodStatus{
			Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
		}})
		assert.Empty(t, <-cursors)
		// answer returns what is then known of channel "a", and the cursor of the next request.
		answer := func(cursor string, channels ...podstatus.Channel) (Replica, string) {
			reports <- podstatus.Report{Cursor: cursor, Channels: channels}
			next := <-cursors
			return fleet.Replicas(t.Context(), "ns", routes.Key{Name: "a"})[0], next
		}

		answer("1", podstatus.Channel{Key: routes.Key{Name: "a"}, Generation: 7})
		replica, next := answer("2", podstatus.Channel{Key: routes.Key{Name: "b"}})
		assert.EqualValues(t, 7, replica.Channel.Generation)
		assert.Equal(t, "2", next)
		replica, _ = answer("3", podstatus.Channel{Key: routes.Key{Name: "a"}, Removed: true})
		assert.True(t, replica.Answers)
		assert.Zero(t, replica.Channel)

		replica, next = answer("")
		assert.False(t, replica.Answers)
		assert.Empty(t, next)

		answer("4", podstatus.Channel{Key: routes.Key{Name: strings.Repeat("x", 3<<20)}})
		replica, next = answer("5", podstatus.Channel{Key: routes.Key{Name: strings.Repeat("y", 3<<20)}})
		assert.False(t, replica.Answers)
		assert.Empty(t, next)
	})
}

func TestAnAnswerThatWouldSwellIsNotDecoded(t *testing.T) {
	const limit = 4 << 20
	_, err := decode([]byte(`{"channels":[`+strings.Repeat("{},", limit/4)+`{}]}`), limit)
	assert.ErrorContains(t, err, "too many entries")
}
