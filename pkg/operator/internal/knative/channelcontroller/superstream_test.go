package channelcontroller

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

// addSuperStream makes the SuperStream s, whose connection Secret is named broker.
func (f *routed) addSuperStream() Client[*rabbitmqv1alpha1.SuperStream] {
	f.Install(kinds.SuperStream.CRD())
	Create(f.T, f.Kube.CoreV1().Secrets("ns"), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "broker"}, Data: map[string][]byte{
		"uri": []byte("http://rabbit:15672"), "streamUri": []byte("rabbitmq-stream://rabbit:5552"), "username": []byte("u"), "password": []byte("p"),
	}})
	streams := f.Millrace.RabbitmqV1alpha1().SuperStreams("ns")
	Create(f.T, streams, Parse[rabbitmqv1alpha1.SuperStream](f.T,
		`{metadata: {name: s}, spec: {name: s, rabbitmqClusterReference: {connectionSecret: {name: broker}}}, status: {partitions: [s-0]}}`))
	f.Settle()
	return streams
}

func TestASuperStreamAloneKeepsADispatcher(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		streams := f.addSuperStream()
		require.Len(t, f.document().SuperStreams, 1)
		assert.Equal(t, "rabbit:5552", f.document().SuperStreams[0].Broker.Address)
		assert.True(t, f.hasDispatcher())

		Delete(t, streams, "s")
		f.Settle()
		assert.False(t, f.hasDispatcher())
		assert.Nil(t, f.stored())
	})
}

func TestABrokersSecretThatCannotBeReadKeepsItsRouteAndHoldsUpNoChannel(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.addSuperStream()
		secrets := f.Kube.CoreV1().Secrets("ns")
		rotated := Get(t, secrets, "broker")
		rotated.Data["password"] = []byte("new")
		f.Refuse("get secrets ns/broker", apierrors.NewInternalError(errors.New("etcd is away")))
		_, err := secrets.Update(t.Context(), rotated, metav1.UpdateOptions{})
		require.NoError(t, err)

		f.create(durable)
		f.Settle()
		assert.Equal(t, isTrue, f.condition("c", "Ready"))
		require.Len(t, f.document().SuperStreams, 1)
		assert.Equal(t, "p", f.document().SuperStreams[0].Broker.Password)

		f.Refuse("", nil)
		time.Sleep(time.Minute)
		assert.Equal(t, "new", f.document().SuperStreams[0].Broker.Password)
	})
}

func TestADispatcherForSuperStreamsAloneHasItsEventsOnTheRoutes(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.Refuse("create services ns/", apierrors.NewBadRequest("no Services here"))
		f.addSuperStream()
		assert.Contains(t, f.EventsSeen(), "Warning DispatcherServiceFailed no Services here")
	})
}
