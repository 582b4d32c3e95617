package eventsource

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bustest"
)

const eachSecond = "calendar: {in: {interval: 1s}}"

func TestTheStoredFormatIsStillRead(t *testing.T) {
	t.Parallel()
	on, last := bustest.JetStream(t), time.Now().UTC().Truncate(time.Second).Add(-2*time.Second)
	put(t, on, bus.NotePrefix+election, fmt.Sprintf(`{"uid":"a","positions":{"gjIISAku63o":%q},"later":1}`, last.Format(time.RFC3339)))
	p := runPod(t, on, "a", eachSecond)
	eventually(t, func(c *assert.CollectT) { assert.NotEmpty(c, p.events()) })
	assert.Contains(t, string(p.events()[0].Data), last.Add(time.Second).String())
}

func TestDamagedPositionsAreReplaced(t *testing.T) {
	t.Parallel()
	on := bustest.JetStream(t)
	put(t, on, bus.NotePrefix+election, "{")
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
