package superstreamcontroller

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/rabbitmq"
)

func TestOnlyTheLastFiveNotesStay(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, _ *standin.Broker) {
		shop.add("s", sized(1))
		for more := range int32(6) {
			shop.edit("s", sized(2+more))
		}
		assert.Equal(t, 5, strings.Count(shop.condition("s"), "grew from"))
		assert.NotContains(t, shop.condition("s"), "from 1 to 2")
	})
}

func FuzzANoteIsReadBackWhateverNameItQuotes(f *testing.F) {
	f.Add("s-0")
	f.Add(" a\n2100-01-01T00:00:00Z b ")
	f.Fuzz(func(t *testing.T, name string) {
		written := notes{}.with([]note{{event: "DataLost", text: fmt.Sprintf("lost %q", name)}})
		read := notesIn(fmt.Sprintf("read stream %q\n%s", name, strings.Join(written.lines(), "\n")))
		require.Equal(t, written.lines(), read.lines())
	})
}

// readOnlyBroker fails every write while refuses is set.
type readOnlyBroker struct {
	*standin.Broker

	refuses atomic.Bool
}

func (b *readOnlyBroker) RoundTrip(r *http.Request) (*http.Response, error) {
	if b.refuses.Load() && r.Method != http.MethodGet {
		return nil, syscall.ECONNRESET
	}
	return b.Broker.RoundTrip(r)
}

func TestALossIsToldOnceAcrossRestartsAndStaysUntilItIsRepaired(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		broker := &readOnlyBroker{Broker: standin.New()}
		stop, shop := start(f, broker), newTenant(f, "shop", "rabbit", standin.Password)
		restart := func() {
			stop()
			stop = start(f, broker)
			shop.awaitDriftCheck()
		}
		lose := func() {
			broker.With(func(s *standin.State) { s.DeleteQueue("s-1") })
			shop.awaitDriftCheck()
		}
		noted := func() int { return strings.Count(shop.condition("s"), "data was lost") }
		told := func() int { return strings.Count(strings.Join(f.EventsSeen(), "\n"), "Warning DataLost") }
		shop.add("s")
		broker.refuses.Store(true)
		lose()
		require.Equal(t, 1, told())

		unrepaired := shop.condition("s")
		restart()
		assert.Equal(t, unrepaired, shop.condition("s"))
		assert.Empty(t, f.EventsSeen())

		time.Sleep(noteLifetime + time.Minute)
		assert.Equal(t, 1, noted(), "the note is renewed while the partition is missing")
		assert.Equal(t, 1, told())

		broker.refuses.Store(false)
		restart()
		restart()
		assert.Regexp(t, "^True .*data was lost", shop.condition("s"))
		assert.Zero(t, told())

		shop.setKey("password", "guess")
		lose()
		shop.setKey("password", standin.Password)
		shop.awaitDriftCheck()
		assert.Equal(t, 2, noted(), "a second loss during an outage is a new one")
		assert.Equal(t, 1, told())
	})
}

func TestAFailureIsToldOnceEvenIfTheLastOneBeganWithItsWords(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, _ *standin.Broker) {
		shop.add("s")
		shop.setKey("password", "guess")
		require.Len(t, shop.EventsSeen(), 1)
		for ending, events := range map[string]int{"\na warning": 0, "; and another cause": 1} {
			EditStatus(t, shop.Millrace.RabbitmqV1alpha1().SuperStreams("shop"), "s", func(s *superStream) { s.Status.Conditions[0].Message += ending })
			shop.awaitDriftCheck()
			assert.Len(t, shop.EventsSeen(), events, ending)
		}
	})
}
