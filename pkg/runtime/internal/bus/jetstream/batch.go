package jetstream

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// A message of a fast batch has the reply subject <inbox>.<batch>.<flow>.<gaps>.<number>.<operation>.$FI.
const (
	// batchSettings asks for as few acknowledgements as the server will send, and has the batch end at a gap.
	batchSettings = ".65535.fail."

	startsBatch, continuesBatch, endsBatch = ".0.$FI", ".1.$FI", ".2.$FI"
)

// PublishBatch uses the fast batches of NATS 2.14, which nats.go does not speak. Sending ahead without them would lose
// the order whenever one message is lost or refused and the next is not, as at a change of leader or a purge.
func (c *client) PublishBatch(ctx context.Context, messages []bus.Message) int {
	session := c.connection.Load().session
	if session == nil || session.ended.Load() || !c.takesBatches.Load() {
		return 0
	}
	const headers = 1 << 10
	limit := min(largeBytes, int(session.conn.MaxPayload())-headers)
	if large := slices.IndexFunc(messages, func(m bus.Message) bool { return len(m.Body)+len(m.ID) > limit }); large >= 0 {
		messages = messages[:large]
	}
	if len(messages) < 2 {
		return 0
	}

	slot := session.acks.take(messages[0])
	defer session.acks.release(slot)
	request := slot.request
	id := strings.ReplaceAll(strings.TrimPrefix(request.Reply, nats.InboxPrefix), ".", "-")
	replies := request.Reply + "." + id + batchSettings
	for i, message := range messages {
		operation := continuesBatch
		if i == 0 {
			operation = startsBatch
		} else if i == len(messages)-1 {
			operation = endsBatch
		}
		request.Reply = replies + strconv.Itoa(i+1) + operation
		request.Header[nats.MsgIdHdr][0], request.Data = message.ID, message.Body
		if session.conn.PublishMsg(&request) != nil {
			return 0
		}
	}
	slot.timer.Reset(resendAfter)
	select {
	case reply := <-slot.replies:
		return storedOf(reply, len(messages))
	case <-slot.timer.C:
	case <-ctx.Done():
	}
	return 0
}

// storedOf reads a batch's first reply besides flow control. Anything but the acknowledgement of all counts for none.
func storedOf(reply *nats.Msg, sent int) int {
	var ack struct {
		Error    *jetstream.APIError `json:"error"`
		Stream   string              `json:"stream"`
		Sequence uint64              `json:"seq"`
		Count    int                 `json:"count"`
	}
	// Without a sequence all were duplicates, perhaps of messages that the replicas have not agreed on yet.
	if reply == nil || json.Unmarshal(reply.Data, &ack) != nil || ack.Error != nil || ack.Stream != StreamName || ack.Sequence == 0 || ack.Count != sent {
		return 0
	}
	return sent
}

func isFlowControl(reply *nats.Msg) bool { return bytes.Contains(reply.Data, []byte(`"type":"ack"`)) }

// knowsBatches reports whether a server has fast batches. An older one refuses a stream that asks for them.
func knowsBatches(js jetstream.JetStream) bool {
	var major, minor int
	_, _ = fmt.Sscanf(js.Conn().ConnectedServerVersion(), "%d.%d", &major, &minor) // What does not parse is too old.
	return major > 2 || major == 2 && minor >= 14
}
