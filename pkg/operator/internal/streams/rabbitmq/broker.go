package rabbitmq

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	requestTimeout = 10 * time.Second
	maxAnswerBytes = 8 << 20
)

// Broker is a management API, and an account on it. Its errors can be shown to the tenant.
type Broker struct {
	base, identity     string
	username, password string
	transport          http.RoundTripper
}

// Identity is equal for brokers that have one address.
func (b *Broker) Identity() string { return b.identity }

// refusal is an answer other than success.
type refusal struct {
	status int
	reason string
}

func (r *refusal) Error() string {
	text := fmt.Sprintf("the broker answered %d %s", r.status, http.StatusText(r.status))
	if r.reason != "" {
		text += fmt.Sprintf(" (%.200q)", r.reason)
	}
	switch {
	case r.status == http.StatusUnauthorized || r.status == http.StatusForbidden:
		text += "; check the username and password, and the user's tags and permissions in the vhost"
	case r.status == http.StatusNotFound:
		text += "; check that the vhost exists, and that the address is the management API's"
	case r.status/100 == 3:
		text += "; redirects are not followed, so give the final address"
	}
	return text
}

// asRefusal returns the zero value for any other error.
func asRefusal(err error) refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return *r
	}
	return refusal{}
}

// path joins segments, each escaped, since a name may contain a slash.
func path(segments ...string) string {
	var escaped strings.Builder
	for _, segment := range segments {
		escaped.WriteString("/" + url.PathEscape(segment))
	}
	return "/api" + escaped.String()
}

// find reads what may not exist.
func (b *Broker) find(ctx context.Context, path string, answer any) (exists bool, err error) {
	err = b.call(ctx, http.MethodGet, path, nil, answer)
	if asRefusal(err).status == http.StatusNotFound {
		return false, nil
	}
	return err == nil, err
}

// remove deletes what may be gone already.
func (b *Broker) remove(ctx context.Context, path string) error {
	if err := b.call(ctx, http.MethodDelete, path, nil, nil); asRefusal(err).status != http.StatusNotFound {
		return err
	}
	return nil
}

func (b *Broker) call(ctx context.Context, method, path string, body, answer any) (err error) {
	var sent []byte
	if body != nil {
		if sent, err = json.Marshal(body); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, b.base+path, bytes.NewReader(sent))
	if err != nil {
		return err
	}
	request.SetBasicAuth(b.username, b.password)
	request.Header.Set("Content-Type", "application/json")

	status, data, err := b.exchange(request)
	switch {
	case err != nil && errors.Is(ctx.Err(), context.Canceled):
		return context.Canceled
	case err != nil:
		return fmt.Errorf("the broker at %s cannot be reached: %s", b.base, causeOf(err))
	case status/100 != 2:
		return &refusal{status, b.reasonIn(data)}
	case len(data) > maxAnswerBytes:
		return fmt.Errorf("the broker's answer is longer than %d MiB", maxAnswerBytes>>20)
	case answer != nil && json.Unmarshal(data, answer) != nil:
		return fmt.Errorf("the answer from %s is not that of RabbitMQ's management API; check the address", b.base)
	}
	return nil
}

func (b *Broker) exchange(request *http.Request) (status int, data []byte, err error) {
	response, err := b.transport.RoundTrip(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	data, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	return response.StatusCode, data, err
}

// reasonIn returns the reason in an error's body, or "" if that is not shaped like RabbitMQ's.
func (b *Broker) reasonIn(data []byte) string {
	var answer struct{ Error, Reason string }
	if json.Unmarshal(data, &answer) != nil || answer.Error == "" {
		return ""
	}
	return strings.ReplaceAll(answer.Reason, b.password, "...")
}

// loose is an object that the broker may write as [] when it is empty.
type loose[T any] struct{ value T }

func (l *loose[T]) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil
	}
	return json.Unmarshal(data, &l.value)
}
