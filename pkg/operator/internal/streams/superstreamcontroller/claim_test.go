package superstreamcontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	millracefake "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/rabbitmq"
)

const inConflict = "^False FailedCreateOrUpdate: conflict"

// rivalry has the tenants "first" and "second" on the broker at the host "rabbit", and another broker at "own".
type rivalry struct {
	first, second tenant
	broker        *standin.Broker
	// whileDown restarts the operator.
	whileDown func(change func())
}

func withRivals(t *testing.T, test func(*testing.T, rivalry)) {
	t.Parallel()
	Test(t, func(t *testing.T, f *Fake) {
		brokers := network{"rabbit": standin.New(), "own": standin.New()}
		stop := start(f, brokers)
		test(t, rivalry{
			first: newTenant(f, "first", "rabbit", standin.Password), second: newTenant(f, "second", "rabbit", standin.Password), broker: brokers["rabbit"],
			whileDown: func(change func()) {
				stop()
				change()
				stop = start(f, brokers)
			},
		})
	})
}

// assertSecondIsKeptOut has the second tenant try all that would cost the first its messages.
func (r rivalry) assertSecondIsKeptOut(t *testing.T, name, condition string, edits ...func(*superStream)) {
	t.Helper()
	requests(r.broker)
	r.second.add(name, append(edits, deleting, annotated(kinds.MaxAgeAnnotation, "1s"))...)
	time.Sleep(2 * rivalTimeout)
	assert.Regexp(t, condition, r.second.condition(name))
	assert.NotContains(t, r.second.condition(name), "first")
	assert.True(t, r.second.delete(name))
	assert.Empty(t, writes(r.broker))
}

func TestAClaimOutlastsARestartWhileItsOwnerFails(t *testing.T) {
	for name, fail := range map[string]func(tenant){
		"a wrong password": func(n tenant) { n.setKey("password", "being-changed") },
		"a wrong address":  func(n tenant) { n.setKey("uri", "elsewhere") },
		"no Secret":        func(n tenant) { Delete(n.T, n.Kube.CoreV1().Secrets(n.namespace), "broker") },
	} {
		t.Run(name, func(t *testing.T) {
			withRivals(t, func(t *testing.T, r rivalry) {
				r.first.add("s")
				r.whileDown(func() { fail(r.first) })
				r.assertSecondIsKeptOut(t, "s", inConflict)
			})
		})
	}
}

func TestAStoredConflictHoldsBackTheFinalizerWhateverItsMessageSays(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		r.first.add("s")
		r.second.add("s", deleting)
		r.whileDown(func() {
			EditStatus(t, r.first.Millrace.RabbitmqV1alpha1().SuperStreams("second"), "s", func(s *superStream) {
				s.Status.Partitions, s.Status.Claim, s.Status.Conditions[0].Message = r.first.partitions("s"), "elsewhere", "the name is taken"
			})
			r.second.setKey("password", "guess")
		})
		r.second.awaitDriftCheck()
		assert.Contains(t, r.second.condition("s"), "401")
		assert.Empty(t, Get(t, r.second.streams(), "s").Finalizers)
	})
}

func TestUnderACRDThatDropsOurFieldsAClaimIsKeptWithoutFurtherWrites(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		Create(t, r.first.Extensions.ApiextensionsV1().CustomResourceDefinitions(), &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: kinds.SuperStream.CRD()}})
		client, _ := r.first.Millrace.(*millracefake.Clientset)
		client.PrependReactor("update", "superstreams", func(action clienttesting.Action) (bool, runtime.Object, error) {
			update, _ := action.(clienttesting.UpdateAction)
			stream, _ := update.GetObject().(*superStream)
			stream.Status.Claim = ""
			return false, nil, nil
		})
		r.first.add("s")
		require.Equal(t, ready, r.first.condition("s"))
		r.first.Requests()
		r.whileDown(func() {})
		r.first.awaitDriftCheck()
		assert.Empty(t, r.first.Writes())

		r.whileDown(func() { r.first.setKey("password", "being-changed") })
		r.assertSecondIsKeptOut(t, "s", inConflict)
	})
}

func TestAServedRivalWithoutAStoredClaimIsRuledOutOnlyByARefusal(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		r.first.add("s")
		r.whileDown(func() {
			EditStatus(t, r.first.Millrace.RabbitmqV1alpha1().SuperStreams("first"), "s", func(s *superStream) { s.Status.Claim = "" })
			r.first.setKey("username", unanswered)
		})
		r.assertSecondIsKeptOut(t, "s", "^False .*got no answer")

		r.whileDown(func() {
			r.first.setKey("password", "guess")
			r.first.setKey("username", "millrace")
		})
		r.second.add("s")
		assert.Equal(t, ready, r.second.condition("s"))
	})
}

func TestARivalThatWasNeverServedAndCannotBeCheckedIsWaitedForOnlyAWhile(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		r.first.setKey("username", unanswered)
		r.first.add("s")
		r.second.add("s")
		assert.Contains(t, r.second.condition("s"), "got no answer")
		time.Sleep(rivalTimeout + time.Minute)
		assert.Equal(t, ready, r.second.condition("s"))
	})
}

func TestBeingServedOnOneBrokerGivesNoRightOnAnother(t *testing.T) {
	for name, account := range map[string][2]string{
		"with a wrong password":  {"password", "guess"},
		"with no answer":         {"username", unanswered},
		"with valid credentials": {"password", standin.Password},
	} {
		t.Run(name, func(t *testing.T) {
			withRivals(t, func(t *testing.T, r rivalry) {
				r.first.setKey("uri", "own")
				r.first.add("s", deleting)
				require.Equal(t, ready, r.first.condition("s"))
				r.second.add("s")
				r.whileDown(func() {
					r.first.setKey(account[0], account[1])
					r.first.setKey("uri", "rabbit")
				})
				assert.Equal(t, ready, r.second.condition("s"))
				assert.Regexp(t, "^False", r.first.condition("s"))
				if account[1] != standin.Password {
					r.second.delete("s")
					r.second.add("s")
					assert.Equal(t, ready, r.second.condition("s"), "nor does it keep a new one out")
				}
			})
		})
	}
}

func TestAServedStreamKeepsItsDataFromAnOlderOneThatComesLate(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		r.first.setKey("password", "guess")
		r.first.add("s", deleting)
		r.second.add("s")
		requests(r.broker)
		r.first.setKey("password", standin.Password)
		r.first.awaitDriftCheck()
		assert.Regexp(t, inConflict, r.first.condition("s"))
		assert.Equal(t, ready, r.second.condition("s"))
		assert.True(t, r.first.delete("s"))
		assert.Empty(t, writes(r.broker))
	})
}

func TestOfTwoThatAreCheckedAtOnceOnlyOneTakesTheClaim(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		// A second refusal to wait for keeps the second busy for longer than the first.
		third := newTenant(r.first.Fake, "third", "rabbit", "guess")
		third.setKey("username", slow)
		r.first.setKey("password", "guess")
		r.first.setKey("username", slow)
		r.whileDown(func() {
			r.first.add("s")
			third.add("s")
			r.second.add("s", annotated(kinds.MaxAgeAnnotation, "1s"))
		})
		// While the second waits to hear that the old password is refused, the first is served with a new one.
		Edit(t, r.first.Kube.CoreV1().Secrets("first"), "broker", func(s *corev1.Secret) {
			s.Data["username"], s.Data["password"] = []byte("millrace"), []byte(standin.Password)
		})
		r.first.awaitDriftCheck()
		assert.Equal(t, ready, r.first.condition("s"))
		assert.Regexp(t, inConflict, r.second.condition("s"))
		assert.NotContains(t, writes(r.broker), "PUT policies/millrace-s")
	})
}

func TestTwoStreamsCannotSpellOnePartition(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		r.first.add("orders", sized(1, "eu-0"))
		r.assertSecondIsKeptOut(t, "orders-eu", inConflict+`: the partition "orders-eu-0"`)
		r.first.add("logs-eu")
		r.assertSecondIsKeptOut(t, "logs", inConflict+`: the partition "logs-eu-2"`, sized(2, "us", "eu-2"))

		r.first.add("orders-eu")
		assert.Regexp(t, inConflict, r.first.condition("orders-eu"), "in one namespace too")
		r.first.delete("orders")
		assert.Regexp(t, "^True", r.first.condition("orders-eu"))
	})
}

func TestAnOlderStreamCannotGrowIntoAnothersPartitionAndDeletesOnlyItsOwn(t *testing.T) {
	withRivals(t, func(t *testing.T, r rivalry) {
		r.first.add("orders", sized(1, "us"), deleting)
		r.second.add("orders-eu")
		requests(r.broker)
		r.first.edit("orders", sized(2, "us", "eu-0"))
		assert.Regexp(t, `^False .*cannot grow: the partition "orders-eu-0"`, r.first.condition("orders"))
		assert.Equal(t, ready, r.second.condition("orders-eu"))
		assert.True(t, r.first.delete("orders"))
		assert.Equal(t, []string{"DELETE queues/orders-us", "DELETE exchanges/orders"}, writes(r.broker))
	})
}
