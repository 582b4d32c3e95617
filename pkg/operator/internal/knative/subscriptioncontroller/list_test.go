package subscriptioncontroller

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clienttesting "k8s.io/client-go/testing"

	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const waiting = 100

// failPatches has Subscriptions wait for a channel whose first patches get the given answers. It returns the writes that follow.
func (f *fixture) failPatches(answers ...error) (patches int, others []string) {
	for i := range waiting {
		Create(f.T, f.subs, subscription(f.T, fmt.Sprint("s", i), toIMC+toURI))
	}
	time.Sleep(time.Minute)
	f.Millrace.(*fake.Clientset).PrependReactor("patch", "inmemorychannels", func(clienttesting.Action) (bool, runtime.Object, error) {
		if patches++; patches > len(answers) || answers[patches-1] == nil {
			return false, nil, nil
		}
		return true, nil, answers[patches-1]
	})
	f.Requests()
	f.createChannel("")
	others = slices.DeleteFunc(f.Writes(), func(write string) bool { return strings.Contains(write, "inmemorychannels") })
	return patches, others
}

func forbidden(why string) error {
	return apierrors.NewForbidden(schema.GroupResource{Resource: "inmemorychannels"}, "c", errors.New(why))
}

func TestAFailureThatNoEntryCausedCostsOnePatch(t *testing.T) {
	tooMany := apierrors.NewTooManyRequests("slow down", 1)
	for name, answers := range map[string][]error{
		"429":                           {tooMany},
		"500":                           {apierrors.NewInternalError(errors.New("etcd"))},
		"503":                           {apierrors.NewServiceUnavailable("restarting")},
		"504":                           {apierrors.NewTimeoutError("slow", 1)},
		"401":                           {apierrors.NewUnauthorized("expired")},
		"a missing permission":          {forbidden(`User "operator" cannot patch resource "inmemorychannels"`)},
		"a policy against every change": {forbidden("frozen"), forbidden("frozen")},
		"429 while looking for a cause": {apierrors.NewBadRequest("denied"), nil, nil, tooMany},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(t *testing.T, f *fixture) {
				patches, _ := f.failPatches(answers...)
				assert.Equal(t, len(answers)+1, patches)
				assert.Len(t, f.entries(), waiting)
			})
		})
	}
}

func TestOnlyAnOutageThatLastsReachesTheSubscriptions(t *testing.T) {
	outage := apierrors.NewInternalError(errors.New("the webhook is down"))
	run(t, func(t *testing.T, f *fixture) {
		_, others := f.failPatches(outage, outage)
		assert.LessOrEqual(t, len(others), waiting, "one status each")
		assert.Empty(t, f.EventsSeen())

		f.Refuse("patch inmemorychannels", outage)
		f.subscribe("s", toIMC+toURI)
		f.Settle()
		assert.Regexp(t, "^False PhysicalChannelSyncFailed: .*the webhook is down", f.ready())
	})
}
