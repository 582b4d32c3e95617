package eventsource

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
)

const eachSecond = "calendar: {in: {interval: 1s}}"

func TestTheStoredFormatIsStillRead(t *testing.T) {
	t.Parallel()
	on, last := bustest.JetStream(t), time.Now().UTC().Truncate(time.Second).Add(-2*time.Second)
	put(t, on, jsbus.NotePrefix+election, fmt.Sprintf(`{"uid":"a","positions":{"gjIISAku63o":%q},"later":1}`, last.Format(time.RFC3339)))
	p := runPod(t, on, "a", eachSecond)
	eventually(t, func(c *assert.CollectT) { assert.NotEmpty(c, p.events()) })
	assert.Contains(t, string(p.events()[0].Data), last.Add(time.Second).String())
}

func TestDamagedPositionsAreReplaced(t *testing.T) {
	t.Parallel()
	on := bustest.JetStream(t)
	put(t, on, jsbus.NotePrefix+election, "{")
	runPod(t, on, "a", eachSecond).awaitListening()
	var stored note
	require.NoError(t, json.Unmarshal([]byte(storedNote(t, on)), &stored))
	assert.Len(t, stored.Positions, 1)
}

func TestPositionsThatTheBusRefusesShowInStatusWhileEventsFlow(t *testing.T) {
	t.Parallel()
	on := bustest.Kafka(t)
	on.ControlKey(kmsg.OffsetCommit.Int16(), func(request kmsg.Request) (kmsg.Response, error, bool) {
		on.KeepControl()
		response, topic := request.ResponseKind().(*kmsg.OffsetCommitResponse), request.(*kmsg.OffsetCommitRequest).Topics[0]
		response.Topics = []kmsg.OffsetCommitResponseTopic{{
			Topic: topic.Topic, TopicID: topic.TopicID,
			Partitions: []kmsg.OffsetCommitResponseTopicPartition{{ErrorCode: kerr.OffsetMetadataTooLarge.Code}},
		}}
		return response, nil, true
	})
	p := runPod(t, on, "a", eachSecond)
	require.Eventually(t, func() bool {
		return strings.Contains(p.served().BusWarning, "split the EventSource") && len(p.events()) > 0
	}, patience, tick)
}

// notedTerm keeps a note, and stores none while it is down.
type notedTerm struct {
	noTerm

	note []byte
	down error
}

func (n *notedTerm) Load(context.Context) ([]byte, error) { return n.note, nil }

func (n *notedTerm) Store(_ context.Context, note []byte) error {
	if n.down == nil {
		n.note = note
	}
	return n.down
}

func TestAPodKeepsAPositionThatItCouldNotStoreUnlessAnotherHasStoredOne(t *testing.T) {
	t.Parallel()
	p, term := &positions{parts: map[string]*buspod.Part{"key": nil}}, &notedTerm{}
	resume := func() string {
		p.loaded = make(chan struct{})
		require.True(t, p.load(t.Context(), term))
		return p.current["key"]
	}
	resume()
	p.set(t.Context(), term, "key", "1")
	term.down = errDown
	p.set(t.Context(), term, "key", "2")
	require.Error(t, p.store(t.Context(), term))
	assert.Equal(t, "2", resume())
	term.note = []byte(`{"positions":{"key":"3"}}`)
	assert.Equal(t, "3", resume())
}
