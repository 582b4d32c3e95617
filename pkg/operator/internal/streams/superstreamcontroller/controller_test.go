package superstreamcontroller

import (
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/rabbitmq"
)

func TestAStreamIsDeclaredInOrderAndThenOnlyRead(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, broker *standin.Broker) {
		shop.add("s", sized(2, "eu", "a/b"))
		assert.Equal(t, ready, shop.condition("s"))
		assert.Equal(t, []string{"s-eu", "s-a/b"}, shop.partitions("s"))
		assert.Equal(t, []string{"PUT exchanges/s", "PUT queues/s-eu", "POST bindings/e/s/q/s-eu", "PUT queues/s-a/b", "POST bindings/e/s/q/s-a/b"}, writes(broker))

		shop.Requests()
		shop.awaitDriftCheck()
		assert.Len(t, requests(broker), 3)
		assert.Empty(t, shop.Requests())
		assert.Empty(t, shop.EventsSeen())
		assert.True(t, shop.delete("s"))
		assert.Empty(t, writes(broker))
	})
}

func TestGrowthAndLossAreToldOnceAndNotedForADay(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, broker *standin.Broker) {
		shop.add("s")
		shop.edit("s", sized(4))
		broker.With(func(s *standin.State) { s.HidesQueues = true })
		shop.awaitDriftCheck()
		assert.NotContains(t, shop.condition("s"), "lost", "a list that is behind is no loss")

		broker.With(func(s *standin.State) { s.DeleteQueue("s-1") })
		shop.awaitDriftCheck()
		assert.Regexp(t, `^True .*grew from 3 to 4.*keys move.*\n.*data was lost.*"s-1"`, shop.condition("s"))
		assert.Regexp(t, `^Warning PartitionsAdded .*\nWarning DataLost .*$`, strings.Join(shop.EventsSeen(), "\n"))
		time.Sleep(noteLifetime + time.Minute)
		assert.Equal(t, ready, shop.condition("s"))
	})
}

func TestAdoptionWarnsOnceIfItGrowsTheStream(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, _ *standin.Broker) {
		for range 2 {
			shop.add("s", sized(2))
			require.Equal(t, ready, shop.condition("s"))
			shop.delete("s")
		}
		shop.add("s", sized(300)) // That takes several steps.
		assert.Regexp(t, `^True [^\n]*adopted, and grows from 2 to 300.*keys move[^\n]*$`, shop.condition("s"))
		assert.Regexp(t, `^Warning PartitionsAdded .*$`, strings.Join(shop.EventsSeen(), "\n"))
	})
}

func TestUnderRemovedAStreamIsNotReadyAndKeepsItsPartitionsAndClaim(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, broker *standin.Broker) {
		shop.add("s", deleting)
		requests(broker)
		shop.SetState(operatorv1.Removed)
		assert.Regexp(t, "^False Removed: .*the broker is not checked", shop.condition("s"))
		assert.Len(t, shop.partitions("s"), 3)
		// Stored claims must mean the same to later versions.
		assert.Equal(t, "044535d357a3e928c06a598906c27ab8", Get(t, shop.streams(), "s").Status.Claim)
		assert.Empty(t, requests(broker))
		assert.Empty(t, shop.EventsSeen())
		shop.SetState(operatorv1.Managed)
		assert.Equal(t, ready, shop.condition("s"))
	})
}

func TestAStreamOfAnotherShapeIsNamedAndLeftAlone(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, broker *standin.Broker) {
		shop.add("s", sized(3, "a", "b", "c"))
		shop.delete("s")
		requests(broker)
		shop.add("s", sized(3, "b", "a", "d"), deleting)
		assert.Regexp(t, `^False .*"s-c" is an extra partition.*"s-b" is out of order`, shop.condition("s"))
		assert.Empty(t, shop.partitions("s"))
		assert.True(t, shop.delete("s"))
		assert.Empty(t, writes(broker))
	})
}

func TestAFailingBrokerKeepsThePartitionsAndCostsOneWrite(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, _ *standin.Broker) {
		shop.add("s")
		shop.setKey("password", "guess")
		assert.Regexp(t, "^False FailedCreateOrUpdate: .*401", shop.condition("s"))
		shop.setKey("uri", "elsewhere")
		shop.edit("s", sized(4))
		assert.Contains(t, shop.condition("s"), "connection refused")
		assert.Len(t, shop.partitions("s"), 3)
		shop.Requests()
		shop.awaitDriftCheck()
		assert.Empty(t, shop.Requests())
	})
}

func TestAThousandPartitionsConvergeOnASlowBrokerWhileOthersAreServed(t *testing.T) {
	t.Parallel()
	Test(t, func(t *testing.T, f *Fake) {
		slow := standin.New()
		slow.With(func(s *standin.State) { s.Delay = 50 * time.Millisecond })
		start(f, network{"slow": slow, "fast": standin.New()})
		big, small := newTenant(f, "big", "slow", standin.Password), newTenant(f, "small", "fast", standin.Password)
		big.add("s", sized(1000), deleting)
		small.add("s")
		assert.Equal(t, ready, small.condition("s"))
		assert.Empty(t, big.partitions("s"))
		time.Sleep(5 * time.Minute)
		require.Equal(t, ready, big.condition("s"))
		assert.Len(t, writes(slow), 2001)

		assert.False(t, big.delete("s"))
		time.Sleep(2 * time.Minute)
		slow.With(func(s *standin.State) { assert.Empty(t, s.Objects) })
	})
}

func TestThePolicyComesAndGoesWithTheAnnotations(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, broker *standin.Broker) {
		shop.add("s", sized(2, "a.b", "c"), annotated(kinds.MaxBytesAnnotation, "1k"))
		broker.With(func(s *standin.State) {
			assert.JSONEq(t, `{"pattern":"^s-(?:a\\.b|c)$","apply-to":"queues","priority":100,"definition":{"max-length-bytes":1000}}`,
				string(s.Objects["policies/millrace-s"]))
			s.Requests = nil
		})
		shop.awaitDriftCheck()
		shop.edit("s", func(s *superStream) { s.Annotations = nil })
		assert.Equal(t, []string{"DELETE policies/millrace-s"}, writes(broker))
	})
}

func TestTheOlderOfTwoClaimantsWinsOnlyWithValidCredentials(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, broker *standin.Broker) {
		newTenant(shop.Fake, "squatter", "rabbit:15672", "guess").add("s")
		shop.add("s")
		require.Equal(t, ready, shop.condition("s"))

		requests(broker)
		shop.setKey("password", "being-changed")
		late := newTenant(shop.Fake, "late", "http://RABBIT:15672/", standin.Password)
		late.add("s", sized(5), deleting)
		assert.Regexp(t, "^False .*conflict", late.condition("s"))
		assert.NotContains(t, late.condition("s"), "shop")
		assert.True(t, late.delete("s"))
		assert.Empty(t, writes(broker))

		late.add("s")
		shop.delete("s")
		assert.Equal(t, ready, late.condition("s"))
	})
}

func TestADeletionThatCannotReachItsBrokerCanBeReleased(t *testing.T) {
	for name, release := range map[string]func(tenant){
		"by the annotation":  func(n tenant) { n.edit("s", annotated(kinds.DeletionAnnotation, "Retain")) },
		"by managementState": func(n tenant) { n.SetState(operatorv1.Removed) },
	} {
		t.Run(name, func(t *testing.T) {
			withBroker(t, func(t *testing.T, shop tenant, _ *standin.Broker) {
				shop.add("s", deleting)
				shop.setKey("uri", "elsewhere")
				require.False(t, shop.delete("s"))
				assert.Contains(t, shop.condition("s"), "deletion-policy to Retain")
				release(shop)
				assert.False(t, Exists(t, shop.streams(), "s"))
			})
		})
	}
}

func TestANamespaceThatLosesItsSecretFirstIsNotHeld(t *testing.T) {
	for name, restarts := range map[string]bool{"the data goes": false, "the data stays after a restart": true} {
		t.Run(name, func(t *testing.T) {
			Test(t, func(t *testing.T, f *Fake) {
				broker := standin.New()
				stop, shop := start(f, broker), newTenant(f, "shop", "rabbit", standin.Password)
				shop.add("s", deleting)
				Create(t, f.Kube.CoreV1().Namespaces(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "shop", Finalizers: []string{"content"}}})
				Delete(t, f.Kube.CoreV1().Namespaces(), "shop")
				Delete(t, f.Kube.CoreV1().Secrets("shop"), "broker")
				if f.Settle(); restarts {
					stop()
					start(f, broker)
				}
				assert.True(t, shop.delete("s"))
				broker.With(func(s *standin.State) { assert.Equal(t, restarts, len(s.Objects) > 0) })
			})
		})
	}
}

func TestCredentialsThatAnotherNamespaceHasWithdrawnDeleteNothing(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, broker *standin.Broker) {
		allow := func(namespaces string) {
			Edit(t, shop.Kube.CoreV1().Secrets("shop"), "broker", func(s *corev1.Secret) {
				s.Annotations = map[string]string{"rabbitmq.com/topology-allowed-namespaces": namespaces}
			})
			shop.Settle()
		}
		allow("guest")
		guest := tenant{shop.Fake, "guest"}
		guest.add("s", deleting, func(s *superStream) { s.Spec.RabbitmqClusterReference.Namespace = "shop" })
		require.Equal(t, ready, guest.condition("s"))
		allow("")
		requests(broker)
		Create(t, shop.Kube.CoreV1().Namespaces(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "guest", Finalizers: []string{"content"}}})
		Delete(t, shop.Kube.CoreV1().Namespaces(), "guest")
		assert.True(t, guest.delete("s"))
		assert.Empty(t, requests(broker))
		assert.Contains(t, strings.Join(shop.OperatorEventsSeen(), "\n"), "StreamsLeftOnBroker")
	})
}

func TestEachFaultOfASpecNamesItsField(t *testing.T) {
	for finding, edit := range map[string]func(*superStream){
		"spec.partitions: is -1":          sized(-1),
		"spec.partitions: is 1001":        sized(1001),
		"may only grow":                   sized(1, "a"),
		"spec.routingKeys: has 2 keys":    sized(3, "a", "b"),
		"spec.routingKeys[2]: repeats":    sized(3, "a", "b", "a"),
		"spec.routingKeys[1]: would":      sized(2, "a", "c"),
		"spec.routingKeys[2]: makes":      sized(3, "a", "b", strings.Repeat("c", 254)),
		"spec.rabbitmqClusterReference: ": func(s *superStream) { s.Spec.RabbitmqClusterReference.Name = "both" },
		"max-age: ":                       annotated(kinds.MaxAgeAnnotation, "7d"),
		"max-length-bytes: ":              annotated(kinds.MaxBytesAnnotation, "1e999"),
		"deletion-policy: ":               annotated(kinds.DeletionAnnotation, "delete"),
	} {
		stream := Parse[superStream](t, `{metadata: {name: s}, status: {partitions: [s-a, s-b]},
			spec: {name: other, partitions: 2, routingKeys: [a, b], rabbitmqClusterReference: {connectionSecret: {name: broker}}}}`)
		require.NoError(t, desiredFor(stream).findings.Err())
		assert.Contains(t, desiredFor(stream).findings.Warning(), "spec.name")
		edit(stream)
		require.ErrorContains(t, desiredFor(stream).findings.Err(), finding)
	}
}
