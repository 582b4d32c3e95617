// Package sdks holds channels to what the official CloudEvents SDKs write and read.
//
// Without a build tag only the Go SDK takes part. `make test-sdks` adds the others.
package sdks

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/cloudevents/sdk-go/v2/binding"
	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/cloudevents/sdk-go/v2/protocol"
	cehttp "github.com/cloudevents/sdk-go/v2/protocol/http"
	"github.com/stretchr/testify/require"
)

const patience = time.Minute

// peer is an HTTP server around one SDK. It sends the order that is posted to /send, and reads any other request as
// an event. It answers 400 if its SDK fails. A peer that is a program prints its port, and then each reading as a line of JSON.
type peer struct {
	name, url string
	readings  sync.Map // by the event's id
}

type order struct {
	URL        string            `json:"url"`
	Structured bool              `json:"structured"`
	Attributes map[string]string `json:"attributes"`
	Data       json.RawMessage   `json:"data"`
}

type reading struct {
	Attributes map[string]any  `json:"attributes"`
	Data       json.RawMessage `json:"data"`
}

const data = `{"name":"zöe €"}`

// attributes returns those of an event that has value as its subject and as an extension.
func attributes(id, value string) map[string]string {
	return map[string]string{
		"id": id, "source": "/shop", "type": "order", "datacontenttype": "application/json", "subject": value, "note": value,
	}
}

func (p *peer) send(t *testing.T, url string, structured bool, attributes map[string]string) error {
	t.Helper()
	body, err := json.Marshal(order{url, structured, attributes, json.RawMessage(data)})
	require.NoError(t, err)
	return post(t, p.url+"/send", nil, body)
}

func (p *peer) record(read reading) { p.readings.Store(read.Attributes["id"], read) }

func (p *peer) await(t *testing.T, id string) reading {
	t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		stored, _ := p.readings.Load(id)
		if read, arrived := stored.(reading); arrived {
			return read
		}
	}
	t.Fatalf("%s has not read the event %s", p.name, id)
	return reading{}
}

func post(t *testing.T, url string, header http.Header, body []byte) error {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, bytes.NewReader(body))
	require.NoError(t, err)
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	if answer, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusAccepted {
		return fmt.Errorf("%s: %s", response.Status, answer)
	}
	return nil
}

func serve(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

func startGo(t *testing.T) *peer {
	p := &peer{name: "go"}
	p.url = serve(t, func(w http.ResponseWriter, request *http.Request) {
		handle := p.receiveWithGo
		if request.URL.Path == "/send" {
			handle = sendWithGo
		}
		if err := handle(request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.WriteHeader(http.StatusAccepted)
	})
	return p
}

func sendWithGo(request *http.Request) error {
	var o order
	if err := json.NewDecoder(request.Body).Decode(&o); err != nil {
		return err
	}
	context := &event.EventContextV1{}
	e := event.Event{Context: context}
	setters := map[string]func(string){
		"id": e.SetID, "source": e.SetSource, "type": e.SetType, "datacontenttype": e.SetDataContentType,
		// SetSubject would trim it.
		"subject": func(value string) { context.Subject = &value },
	}
	for name, value := range o.Attributes {
		if set, isKnown := setters[name]; isKnown {
			set(value)
		} else {
			e.SetExtension(name, value)
		}
	}
	e.DataEncoded = o.Data
	ctx := binding.WithForceBinary(request.Context())
	if o.Structured {
		ctx = binding.WithForceStructured(request.Context())
	}
	sender, err := cehttp.New(cehttp.WithTarget(o.URL))
	if err != nil {
		return err
	}
	if result := sender.Send(ctx, binding.ToMessage(&e)); !protocol.IsACK(result) {
		return result
	}
	return nil
}

func (p *peer) receiveWithGo(request *http.Request) error {
	e, err := cehttp.NewEventFromHTTPRequest(request)
	if err != nil {
		return err
	}
	read := map[string]any{"id": e.ID(), "source": e.Source(), "type": e.Type(), "subject": e.Subject(), "datacontenttype": e.DataContentType()}
	maps.Copy(read, e.Extensions())
	p.record(reading{read, e.Data()})
	return nil
}
