package jetstream

import (
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// acks hands each acknowledgement to the call that waits for it.
type acks struct {
	inbox string

	mu      sync.Mutex
	byReply map[string]*slot
	idle    []*slot
	taken   uint64
}

// slot holds the message, channel and timer of one call of Publish. Slots are reused.
type slot struct {
	request         nats.Msg
	source, subject string
	store           *bus.Store
	// stored is how the acknowledgement of the right stream begins.
	stored []byte
	// replies gets nil when the connection is lost.
	replies chan *nats.Msg
	timer   *time.Timer
}

func newAcks() *acks { return &acks{inbox: nats.NewInbox() + ".", byReply: map[string]*slot{}} }

func (a *acks) take(message bus.Message) *slot {
	s := a.register()
	if s.request.Subject == "" || s.source != message.Source || s.subject != message.Subject || s.store != message.Store {
		s.source, s.subject, s.store = message.Source, message.Subject, message.Store
		s.request.Subject = subjectOf(bus.EventName{Source: message.Source, Subject: message.Subject})
		if s.store != nil {
			s.request.Subject = s.store.Subject + openSuffix
		}
		s.stored = append(append(append(s.stored[:0], `{"stream":"`...), s.stream()...), `",`...)
	}
	s.request.Header[nats.MsgIdHdr][0], s.request.Data = message.ID, message.Body
	return s
}

func (s *slot) stream() string {
	if s.store != nil {
		return s.store.Stream
	}
	return StreamName
}

// register takes a slot and gives it a new reply subject. A new leader acknowledges again what the last one had
// just acknowledged, and a later event must not take that for its own.
func (a *acks) register() (s *slot) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if last := len(a.idle) - 1; last >= 0 {
		s, a.idle = a.idle[last], a.idle[:last]
	} else {
		s = &slot{request: nats.Msg{Header: nats.Header{nats.MsgIdHdr: {""}}}, replies: make(chan *nats.Msg, 2), timer: time.NewTimer(time.Hour)}
	}
	a.taken++
	s.request.Reply = a.inbox + strconv.FormatUint(a.taken, 36)
	a.byReply[s.request.Reply] = s
	return s
}

func (a *acks) release(s *slot) {
	s.timer.Stop()
	s.request.Data = nil
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.byReply, s.request.Reply)
	for len(s.replies) > 0 {
		<-s.replies
	}
	a.idle = append(a.idle, s)
}

func (a *acks) hasPending() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.byReply) > 0
}

// deliver passes a reply to the slot that awaits it. It holds the lock, or the slot could pass to another event in between.
func (a *acks) deliver(reply *nats.Msg) {
	subject := reply.Subject
	// The replies to a batch have more after the slot's subject.
	if end := strings.IndexByte(subject[len(a.inbox):], '.'); end >= 0 {
		if subject = subject[:len(a.inbox)+end]; isFlowControl(reply) {
			return
		}
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if s := a.byReply[subject]; s != nil {
		s.offer(reply)
	}
}

func (a *acks) failAll() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, s := range a.byReply {
		s.offer(nil)
	}
}

func (s *slot) offer(reply *nats.Msg) {
	select {
	case s.replies <- reply:
	default: // The caller has replies to act on, and sends again if none is good.
	}
}
