package eventbus

import (
	"encoding/json"
	"errors"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

// A server refuses a request by mapping its subject to one of these, where it answers as JetStream would. Unlike a
// limit on a stream, that needs no write, drops nothing when it is lowered, and is understood by every client.
const (
	fullPrefix    = "millrace_bus.full."
	updateSubject = "millrace_bus.update"
	// ownAPI is the server's own way to JetStream, past those mappings.
	ownAPI = "millrace_bus.api"
)

var (
	fullAnswer   = errorAnswer(server.NewJSStreamStoreFailedError(server.ErrMaxBytes))
	updateAnswer = errorAnswer(server.NewJSStreamUpdateError(errors.New("the servers keep this stream as the EventBus's streamConfig says")))
)

func errorAnswer(err *server.ApiError) []byte {
	text, _ := json.Marshal(server.ApiResponse{Error: err}) // Text and numbers always encode.
	return text
}

// protectStream keeps clients from updating the stream. A pod from before an upgrade or an edit would put its limits
// back, and so drop events.
func protectStream(account *server.Account) error {
	return errors.Join(
		account.AddMapping(jetstream.DefaultAPIPrefix+"STREAM.UPDATE."+jsbus.StreamName, updateSubject),
		account.AddMapping(ownAPI+".>", jetstream.DefaultAPIPrefix+">"))
}

// refuse turns away the writes of this server's clients. It is called again and again, since a reload ends a mapping.
func (e *embedded) refuse(what refusal) {
	account, err := e.LookupAccount(account)
	if err != nil {
		return
	}
	for subjects, from := range map[string]refusal{jsbus.StreamSubjects: refuseEvents, jsbus.StoreSubjects: refuseEvents, jsbus.AsideSubjects: refuseAside} {
		if what < from {
			account.RemoveMapping(subjects)
		} else if err := account.AddMapping(subjects, e.fullSubjects()); err != nil {
			klog.ErrorS(err, "Cannot refuse writes", "subjects", subjects)
		}
	}
}

func (e *embedded) fullSubjects() string { return fullPrefix + e.ID() + ".>" }

// subscribeOwnSubjects serves the subjects that are the server's own.
func (e *embedded) subscribeOwnSubjects(conn *nats.Conn) (err error) {
	subscribe := func(subject, queue string, handle nats.MsgHandler) {
		if err == nil {
			_, err = conn.QueueSubscribe(subject, queue, handle)
		}
	}
	// A client that gets no answer asks again.
	subscribe(e.fullSubjects(), "", func(m *nats.Msg) { _ = m.Respond(fullAnswer) })
	subscribe(updateSubject, account, func(m *nats.Msg) { _ = m.Respond(updateAnswer) })
	subscribe(jsbus.DiskSubject, account, func(m *nats.Msg) { _ = m.Respond(jsbus.Disk(e.spaces.tightest().used()).Bytes()) })
	subscribe(jsbus.RefusedSubject, "", func(*nats.Msg) { sleep.Wake(e.refused) })
	subscribe(spaceSubject, "", e.spaces.receive)
	if err != nil {
		return err
	}
	return conn.Flush()
}
