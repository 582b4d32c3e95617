package dispatcher

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// gate is an empty piece of a body, which ends once every sender has come to it.
type gate struct{ senders *sync.WaitGroup }

func (g gate) Read([]byte) (int, error) {
	g.senders.Done()
	g.senders.Wait()
	return 0, io.EOF
}

// sendTogether has senders begin their bodies before any finishes its own, and returns their statuses.
func (h *harness) sendTogether(senders, size int, isChunked bool) []int {
	const first = 16 << 10
	statuses, data := make([]int, senders), strings.Repeat("x", size)
	var begun, answered sync.WaitGroup
	begun.Add(senders)
	for i := range senders {
		request := h.event("c", strconv.Itoa(i), "content-type", "text/plain")
		request.Body = io.NopCloser(io.MultiReader(strings.NewReader(data[:first]), gate{&begun}, strings.NewReader(data[first:])))
		if request.GetBody, request.ContentLength = nil, int64(size); isChunked {
			request.ContentLength = -1
		}
		answered.Go(func() { statuses[i] = h.do(request).status })
	}
	answered.Wait()
	return statuses
}

func TestLargeEventsThatOverfillTheBufferTogetherAreAllStored(t *testing.T) {
	for name, isChunked := range map[string]bool{"of known length": false, "chunked": true} {
		t.Run(name, func(t *testing.T) {
			r := startActive(t, withChannel(bustest.JetStream(t)))
			for _, status := range r.sendTogether(32, 900<<10, isChunked) {
				assert.Equal(t, http.StatusAccepted, status)
			}
			r.awaitEmptyBuffer()
		})
	}
}

func TestASenderThatWaitsForAFullQueueGetsTheRoomThatComesFree(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"sync", "async"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			release := make(chan struct{})
			h, slow := start(t, smallBuffer), newSink(t, hanging(release))
			channel := imc("c", to(slow))
			if mode == "async" {
				channel = async(channel)
			}
			h.apply(channel)

			statuses, sent := make(chan int, 100), 0
			for hasRoom := true; hasRoom; sent++ {
				require.Less(t, sent, cap(statuses), "the queue has no bound")
				go func(id int) { statuses <- h.send("c", strconv.Itoa(id)) }(sent)
				eventually(t, "the event to be delivered or refused", func() bool { return len(slow.all()) > sent || hasRefused(h) })
				hasRoom = !hasRefused(h)
			}
			// The refused sender has let go of its memory once it has its answer.
			for <-statuses != http.StatusTooManyRequests {
				continue
			}
			full, waiter := h.buffered(), make(chan int)
			go func() { waiter <- h.send("c", "waiter") }()
			eventually(t, "the sender to be charged for", func() bool { return h.buffered() > full+32<<10 })

			close(release)
			assert.Equal(t, http.StatusAccepted, <-waiter)
			h.awaitEmptyBuffer()
			assert.Contains(t, slow.ids(), "waiter")
		})
	}
}

func hasRefused(h *harness) bool { return strings.Contains(h.get("/metrics"), `code="429"`) }
